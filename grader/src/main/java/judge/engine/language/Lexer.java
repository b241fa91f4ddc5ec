package judge.engine.language;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.model.Syntax;
import judge.engine.model.Syntax.Feature;
import org.jspecify.annotations.Nullable;

/** Splits a source into tokens, leaving out comments. It never fails, so it also serves files that do not compile. */
public final class Lexer {
    public enum Kind {
        WORD,
        NUMBER,
        STRING,
        SYMBOL,
        DIRECTIVE
    }

    public record Token(Kind kind, String text, int start, int line) {
        public boolean is(String other) {
            return text.equals(other);
        }

        public int end() {
            return start + text.length();
        }
    }

    private final String text;
    private final Syntax syntax;
    private int at;
    private @Nullable Token last;

    /** For each template whose code is being read, the braces that are open in that. */
    private final Deque<Integer> templates = new ArrayDeque<>();

    private Lexer(String text, Syntax syntax) {
        this.text = text;
        this.syntax = syntax;
    }

    public static List<Token> tokens(Source source) {
        return tokens(source.text(), source.language());
    }

    public static List<Token> tokens(String text, LanguageId language) {
        return tokens(text, language.syntax());
    }

    private static List<Token> tokens(String text, Syntax syntax) {
        Lexer lexer = new Lexer(text, syntax);
        List<Token> tokens = new ArrayList<>();
        int line = 1;
        while (lexer.at < text.length()) {
            int start = lexer.at;
            Kind kind = lexer.scan();
            lexer.at = Math.min(lexer.at, text.length());
            if (kind != null) {
                lexer.last = new Token(kind, text.substring(start, lexer.at), start, line);
                tokens.add(lexer.last);
            }
            for (int i = start; i < lexer.at; i++) {
                line += text.charAt(i) == '\n' ? 1 : 0;
            }
        }
        return tokens;
    }

    /** Every identifier and keyword in a source. */
    public static Set<String> words(Source source) {
        return words(source.text(), source.language().syntax());
    }

    static Set<String> words(String text, Syntax syntax) {
        Set<String> words = new HashSet<>();
        for (Token token : tokens(text, syntax)) {
            if (token.kind() == Kind.WORD) {
                words.add(token.text());
            }
        }
        return words;
    }

    private @Nullable Kind scan() {
        char next = text.charAt(at);

        if (next <= ' ') {
            at++;
        } else if (text.startsWith(syntax.lineComment(), at)) {
            skipLine();
        } else if (text.startsWith("/*", at) && syntax.has(Feature.BLOCK_COMMENTS)) {
            skipPast("*/", at + 2);
        } else if (next == '#' && syntax.has(Feature.DIRECTIVES)) {
            skipLine();
            return Kind.DIRECTIVE;
        } else if (skipsUnusualString(next)) {
            return Kind.STRING;
        } else if (next == '"' || (next == '\'' && !isLifetime())) {
            skipQuoted(next);
            return Kind.STRING;
        } else if (text.startsWith("R\"", at) && syntax.has(Feature.RAW_STRINGS) && text.indexOf('(', at) > 0) {
            skipPast(")" + text.substring(at + 2, text.indexOf('(', at)) + "\"", at + 2);
            return Kind.STRING;
        } else if (isWordPart(next)) {
            boolean number = Character.isDigit(next);
            while (at < text.length() && (isWordPart(text.charAt(at)) || (number && isNumberMark(text.charAt(at))))) {
                at++;
            }
            return number ? Kind.NUMBER : Kind.WORD;
        } else {
            if (!templates.isEmpty() && (next == '{' || next == '}')) {
                templates.push(templates.pop() + (next == '{' ? 1 : -1));
            }
            at++;
            return Kind.SYMBOL;
        }
        return null;
    }

    private boolean skipsUnusualString(char next) {
        if (next == '`' && syntax.has(Feature.RAW_BACKTICKS)) {
            skipPast("`", at + 1);
            return true;
        }
        if (next == 'r' && syntax.has(Feature.LIFETIMES)) {
            int quote = at + 1;
            while (text.startsWith("#", quote)) {
                quote++;
            }
            if (text.startsWith("\"", quote)) {
                skipPast("\"" + text.substring(at + 1, quote), quote + 1);
                return true;
            }
        }
        return syntax.has(Feature.TEMPLATES) && (skipsTemplateText(next) || (next == '/' && skipsPattern()));
    }

    /** Up to the template's end, or its next piece of code. */
    private boolean skipsTemplateText(char next) {
        if (next == '}' && !templates.isEmpty() && templates.element() == 0) {
            templates.pop();
        } else if (next != '`') {
            return false;
        }
        at++;
        while (at < text.length() && text.charAt(at) != '`' && !text.startsWith("${", at)) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        if (text.startsWith("${", at++)) {
            templates.push(0);
            at++;
        }
        return true;
    }

    /** After a value a slash divides. */
    private boolean skipsPattern() {
        if (last != null && !last.is("return") && (last.kind() != Kind.SYMBOL || ")]}+-!".contains(last.text()))) {
            return false;
        }
        boolean inClass = false;
        for (int end = at + 1;
                end < text.length() && text.charAt(end) != '\n';
                end += text.charAt(end) == '\\' ? 2 : 1) {
            inClass = text.charAt(end) == '[' || (inClass && text.charAt(end) != ']');
            if (text.charAt(end) == '/' && !inClass) {
                at = end + 1;
                return true;
            }
        }
        return false;
    }

    private boolean isLifetime() {
        return syntax.has(Feature.LIFETIMES) && !text.startsWith("\\", at + 1) && !text.startsWith("'", at + 2);
    }

    private static boolean isWordPart(char next) {
        return Character.isLetterOrDigit(next) || next == '_' || next == '$';
    }

    private boolean isNumberMark(char next) {
        return (next == '.' && !text.startsWith("..", at)) || (next == '\'' && syntax.has(Feature.DIGIT_QUOTES));
    }

    private void skipLine() {
        while (at < text.length()
                && (text.charAt(at) != '\n' || (syntax.has(Feature.DIRECTIVES) && text.charAt(at - 1) == '\\'))) {
            at++;
        }
    }

    private void skipPast(String closing, int from) {
        int found = text.indexOf(closing, from);
        at = found < 0 ? text.length() : found + closing.length();
    }

    private void skipQuoted(char quote) {
        String triple = String.valueOf(quote).repeat(3);
        String closing =
                syntax.has(Feature.TRIPLE_QUOTES) && text.startsWith(triple, at) ? triple : String.valueOf(quote);
        at += closing.length();
        while (at < text.length() && !text.startsWith(closing, at)) {
            if (text.charAt(at) == '\n' && closing.length() == 1 && !(quote == '"' && syntax.has(Feature.LIFETIMES))) {
                return;
            }
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        at += closing.length();
    }
}
