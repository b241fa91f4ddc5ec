package judge.engine.model;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.Set;

/**
 * How a language is written, as far as the lexer and its users need to know.
 *
 * @param functionKeyword the word before a function's name; empty where its type stands there
 */
public record Syntax(String lineComment, Optional<String> functionKeyword, Set<Feature> features) {
    public enum Feature {
        /** Between a slash and a star, and a star and a slash. */
        BLOCK_COMMENTS,
        /** Lines that start with {@code #}, and that a backslash continues. */
        DIRECTIVES,
        /** {@code R"mark(...)mark"}. */
        RAW_STRINGS,
        /** {@code 1'000}. */
        DIGIT_QUOTES,
        TRIPLE_QUOTES,
        /** Text between backticks, in which nothing is special. */
        RAW_BACKTICKS,
        /** Text between backticks with code in <code>${...}</code>, and patterns between slashes. */
        TEMPLATES,
        /** A quote may begin a name, as in {@code 'a}. A string may span lines, or be {@code r#"..."#}. */
        LIFETIMES,
        /** A function may be declared as a variable's value, and a method without any keyword. */
        FUNCTION_VALUES,
        /** A statement needs no semicolon at the end of its line. */
        LINE_ENDS_STATEMENT,
        /** Blocks have no braces. */
        INDENTED_BLOCKS
    }

    public boolean has(Feature feature) {
        return features.contains(feature);
    }

    /** Each line of a text as a comment. */
    public String commented(String text) {
        return text.lines().map(line -> lineComment + " " + line + "\n").collect(joining());
    }
}
