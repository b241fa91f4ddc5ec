package judge.marking.similarity;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import judge.engine.language.Lexer;
import judge.engine.model.Source;
import judge.engine.model.Syntax;
import judge.engine.model.Vocabulary;

/**
 * What is left of a source when names, literals, comments, layout and the starter code are taken out. It is a bag of
 * features, and most lie within one statement, so that moving statements or methods around hides little.
 */
public final class Fingerprint {
    /** A feature is a run of this many tokens within a clause, or a pair of neighbouring statements. */
    private static final int GRAM = 6;

    /** A run of tokens, how many tokens it stands for, and the lines that it lies on. */
    record Feature(long hash, double tokens, int firstLine, int lastLine) {}

    private final String name;
    private final String text;
    private final List<Feature> features = new ArrayList<>();
    private int tokens;
    private int distinctTokens;

    /** A statement that declares one of the given methods is starter code. */
    public Fingerprint(String name, Source source, Set<String> starterMethods) {
        this.name = name;
        this.text = source.text();
        Vocabulary words = source.language().vocabulary();
        Feature previous = null;
        Set<Long> seen = new HashSet<>();
        for (List<Lexer.Token> statement : statements(source)) {
            List<String> kinds = IntStream.range(0, statement.size())
                    .mapToObj(i -> kind(words, statement, i))
                    .toList();
            if (!isStarter(words, statement, starterMethods)) {
                int first = statement.get(0).line();
                int last = statement.get(statement.size() - 1).line();
                for (List<String> clause : clauses(kinds)) {
                    int grams = Math.max(1, clause.size() - GRAM + 1);
                    for (int i = 0; i < grams; i++) {
                        features.add(new Feature(
                                hash(clause.subList(i, Math.min(clause.size(), i + GRAM))),
                                (double) clause.size() / grams,
                                first,
                                last));
                    }
                }
                Feature whole = new Feature(hash(kinds), kinds.size(), first, last);
                // Which statements are neighbours, in either order, tells a copy from another use of the same idioms.
                if (previous != null) {
                    features.add(new Feature(
                            ~(previous.hash() + whole.hash()),
                            (previous.tokens() + whole.tokens()) / 10,
                            previous.firstLine(),
                            last));
                }
                previous = whole;
                tokens += kinds.size();
                distinctTokens += seen.add(whole.hash()) ? kinds.size() : 0;
            }
        }
        features.sort(Comparator.comparingLong(Feature::hash));
    }

    /** The parts of a loop's header and of a condition, without their brackets, so that swapping them hides nothing. */
    private static List<List<String>> clauses(List<String> kinds) {
        String joined = kinds.stream()
                .filter(kind -> !kind.equals("(") && !kind.equals(")"))
                .collect(joining(" "));
        return Arrays.stream(joined.split(" (;|& &|\\| \\||and|or) |(?<=^(?:if|while)) "))
                .map(clause -> List.of(clause.split(" ")))
                .toList();
    }

    /** The order within a run does not count: {@code ++k} is {@code k++}. */
    private static long hash(List<String> kinds) {
        long hash = 0;
        for (String kind : kinds.stream().sorted().toList()) {
            hash = Long.rotateLeft((hash + kind.hashCode()) * 0x9E3779B97F4A7C15L, 29);
        }
        return hash;
    }

    private static List<List<Lexer.Token>> statements(Source source) {
        boolean indented = source.language().syntax().has(Syntax.Feature.INDENTED_BLOCKS);
        boolean byLine = source.language().syntax().has(Syntax.Feature.LINE_ENDS_STATEMENT);
        List<List<Lexer.Token>> statements = new ArrayList<>();
        List<Lexer.Token> open = new ArrayList<>();
        int depth = 0;
        boolean afterCondition = false;
        for (Lexer.Token token : Lexer.tokens(source.text(), source.language())) {
            boolean ends = (!indented && (token.is("{") || token.is("}")))
                    || (depth == 0 && (token.is(";") || token.is(indented ? ":" : "else")));
            if (ends
                    || afterCondition
                    || (byLine
                            && depth == 0
                            && !open.isEmpty()
                            && token.line() > open.get(open.size() - 1).line())) {
                statements.add(open);
                open = new ArrayList<>();
                depth = 0;
            }
            depth = Math.max(
                    0, depth + (ends ? 0 : "([{".contains(token.text()) ? 1 : ")]}".contains(token.text()) ? -1 : 0));
            if (!ends
                    && token.kind() != Lexer.Kind.DIRECTIVE
                    && !source.language().vocabulary().modifiers().contains(token.text())
                    && !(open.isEmpty() && token.is(":"))) {
                open.add(token);
            }
            // So that a body counts the same with and without its braces.
            afterCondition = !indented
                    && depth == 0
                    && token.is(")")
                    && Set.of("if", "for", "while").contains(open.get(0).text());
        }
        statements.add(open);
        return statements;
    }

    private static boolean isStarter(Vocabulary words, List<Lexer.Token> statement, Set<String> methods) {
        if (statement.isEmpty()
                || statement.get(0).is("pass")
                || words.importWords().contains(statement.get(0).text())
                || words.typeWords().contains(statement.get(0).text())) {
            return true;
        }
        if (statement.size() == 1) {
            return statement.get(0).kind() != Lexer.Kind.WORD;
        }
        return statement.stream()
                .takeWhile(token -> !token.is("(") && !token.is("=") && !token.is(".") && !token.is("return"))
                .skip(1)
                .anyMatch(token -> methods.contains(token.text()));
    }

    private static String kind(Vocabulary words, List<Lexer.Token> statement, int index) {
        Lexer.Token token = statement.get(index);
        if (token.kind() == Lexer.Kind.SYMBOL || words.keywords().contains(token.text())) {
            return token.text();
        }
        if (token.kind() != Lexer.Kind.WORD || words.literals().contains(token.text())) {
            return "literal";
        }
        boolean used = (index > 0 && statement.get(index - 1).is("."))
                || (index + 1 < statement.size() && statement.get(index + 1).is("("));
        return used && words.libraryNames().contains(token.text()) ? token.text() : "name";
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public int tokens() {
        return tokens;
    }

    /** Without repeated statements, such as a row of test calls. */
    int distinctTokens() {
        return distinctTokens;
    }

    /** In order of their hashes. */
    List<Feature> features() {
        return features;
    }
}
