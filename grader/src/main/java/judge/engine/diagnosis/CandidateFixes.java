package judge.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.judging.ProblemGuess;
import judge.engine.language.Lexer;
import judge.engine.model.Syntax;
import judge.engine.problem.Problem;

/** The small changes that might put a source right, the likeliest kinds first. They are made on tokens, in any language. */
final class CandidateFixes {
    private static final Map<String, List<String>> BOUNDARIES = swaps("< <=", "> >=");

    private static final Map<String, List<String>> OPPOSITES = swaps("== !=", "min max");
    private static final Map<String, List<String>> ARITHMETIC = swaps("+ -", "+= -=", "% /");
    private static final Map<String, List<String>> RARER = swaps(
            "< >",
            "<= >=",
            "== <=",
            "== >=",
            "< >=",
            "> <=",
            "* +",
            "<< >>",
            "& |",
            "|= &=",
            "++ --",
            "break continue");

    /** How many lines before a compile error a missing end of statement is looked for. */
    private static final int LINES_BEFORE_AN_ERROR = 2;

    private final OwnCode code;
    private final List<Lexer.Token> tokens;
    private final boolean indented;
    private final Set<Integer> typeBrackets = new HashSet<>();

    CandidateFixes(OwnCode code) {
        this.code = code;
        this.tokens = code.tokens();
        this.indented = code.source().language().syntax().has(Syntax.Feature.INDENTED_BLOCKS);
        IntStream.range(0, indented ? 0 : tokens.size()).forEach(this::noteTypeBrackets);
    }

    private static Map<String, List<String>> swaps(String... pairs) {
        Map<String, List<String>> swaps = new HashMap<>();
        for (String pair : pairs) {
            String[] two = pair.split(" ", -1);
            swaps.computeIfAbsent(two[0], key -> new ArrayList<>()).add(two[1]);
            swaps.computeIfAbsent(two[1], key -> new ArrayList<>()).add(two[0]);
        }
        return swaps;
    }

    private String text(int at) {
        return at < 0 || at >= tokens.size() ? "" : tokens.get(at).text();
    }

    private boolean isWord(int at) {
        return at >= 0 && at < tokens.size() && tokens.get(at).kind() == Lexer.Kind.WORD;
    }

    /** The brackets of {@code Map<K, V>} compare nothing, and nor does the {@code &} after them. */
    private void noteTypeBrackets(int open) {
        int depth = 0;
        for (int at = open; text(open).equals("<") && text(at).matches("[\\w<>,.?*\\[\\]()]|::|>>>?|\\w+"); at++) {
            depth += text(at).equals("<") ? 1 : text(at).startsWith(">") ? -text(at).length() : 0;
            if (depth <= 0) {
                Collections.addAll(typeBrackets, open, at);
                typeBrackets.addAll(text(at + 1).matches("[&*]") ? Set.of(at + 1) : Set.of());
                return;
            }
        }
    }

    /** For a source that runs. {@code answers} are the expected ones that are texts. */
    List<Change> inLogic(Set<String> answers) {
        List<Change> changes = new ArrayList<>(spellings(answers));
        changes.addAll(swapped(BOUNDARIES));
        Map<String, List<String>> opposites =
                swaps(code.source().language().vocabulary().opposites().toArray(String[]::new));
        opposites.putAll(OPPOSITES);
        changes.addAll(swapped(opposites));
        changes.addAll(each(this::offByOne));
        changes.addAll(swapped(ARITHMETIC));
        changes.addAll(each(this::sizesAndNegations));
        changes.addAll(swapped(RARER));
        changes.addAll(each(this::letterCases));
        return changes.stream().distinct().toList();
    }

    /** From the last token back, since a result is more often misjudged than a table misfilled. */
    private List<Change> each(IntFunction<List<String>> replacements) {
        List<Change> changes = new ArrayList<>();
        for (int at = tokens.size() - 1; at >= 0; at--) {
            for (String text : typeBrackets.contains(at) ? List.<String>of() : replacements.apply(at)) {
                changes.add(Change.replacing(tokens.get(at), text));
            }
        }
        return changes;
    }

    private List<Change> swapped(Map<String, List<String>> swaps) {
        return each(at -> isVariable(at) ? List.of() : swaps.getOrDefault(text(at), List.of()));
    }

    private boolean isVariable(int at) {
        return (text(at).matches("min|max|any|all") && !text(at + 1).equals("("))
                || (text(at).matches("and|or") && text(at - 1).equals("."))
                || (text(at).equals("&") && text(at - 1).matches("auto|int|string|\\[|\\(|,"));
    }

    private List<String> offByOne(int at) {
        Matcher number = Pattern.compile("(0|[1-9]\\d{0,17})([lL]*)").matcher(text(at));
        if (!number.matches()) {
            return List.of();
        }
        long value = Long.parseLong(number.group(1));
        return Stream.of(value + 1, value - 1)
                .filter(other -> other >= 0 || !text(at - 1).matches("[-+]"))
                .map(other -> other + number.group(2))
                .toList();
    }

    /** A bound that lacks its + 1, a negation too many, and a division that should be whole. */
    private List<String> sizesAndNegations(int at) {
        if (text(at).matches("!|not")) {
            return List.of("");
        }
        if (text(at).equals("/")
                && code.source().language().vocabulary().operators().contains("//")) {
            return List.of("//");
        }
        boolean endsSize =
                text(at).equals("]") && isWord(at - 1) && text(opening(at) - 2).equals("new");
        boolean endsRange = text(at).equals(")")
                && !text(at - 1).matches("\\d+")
                && text(opening(at) - 1).equals("range");
        return endsSize || endsRange ? List.of(" + 1" + text(at)) : List.of();
    }

    private int opening(int closing) {
        int depth = 0;
        int at = closing;
        do {
            depth += text(at).matches("[)\\]]") ? 1 : text(at).matches("[(\\[]") ? -1 : 0;
        } while (depth > 0 && --at >= 0);
        return at;
    }

    /** Every text that is an answer but for its letter case, put right at once. */
    private List<Change> spellings(Set<String> answers) {
        Map<String, String> proper = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        answers.forEach(answer -> proper.put(answer, answer));
        List<Lexer.Token> miscased = tokens.stream()
                .filter(token -> proper.containsKey(content(token)) && !answers.contains(content(token)))
                .toList();
        return miscased.isEmpty()
                ? List.of()
                : List.of(Change.replacing(
                        miscased,
                        token -> token.text().replace(content(token), requireNonNull(proper.get(content(token))))));
    }

    /** The words of a short string; empty for any other token. */
    private static String content(Lexer.Token token) {
        return token.text().matches("([\"'])[\\p{L} ]{1,20}(\\\\n)?\\1")
                ? token.text().replaceAll("[\"']|\\\\n", "")
                : "";
    }

    private List<String> letterCases(int at) {
        String content = content(tokens.get(at));
        return Stream.of(content.toLowerCase(Locale.ROOT), content.toUpperCase(Locale.ROOT))
                .filter(other -> !other.equals(content))
                .map(other -> text(at).replace(content, other))
                .toList();
    }

    /** For a source that does not compile at a line: the end of a statement or of the last block, where one could be missing. */
    List<Change> inSyntax(long errorLine) {
        List<Lexer.Token> all = Lexer.tokens(code.source());
        List<Integer> lines = all.stream()
                .map(Lexer.Token::line)
                .filter(line -> line <= errorLine)
                .distinct()
                .toList();
        int first = lines.isEmpty() ? 0 : lines.get(Math.max(0, lines.size() - LINES_BEFORE_AN_ERROR));
        List<Change> atEnds = new ArrayList<>();
        List<Change> inside = new ArrayList<>();
        for (int at = all.size() - 1; at >= 0; at--) {
            Lexer.Token token = all.get(at);
            Lexer.Token next = all.get(Math.min(at + 1, all.size() - 1));
            boolean endsLine = next.line() > token.line() || at == all.size() - 1;
            boolean mayEnd = token.kind() != Lexer.Kind.DIRECTIVE
                    && (token.kind() != Lexer.Kind.SYMBOL || token.text().matches("[)\\]}+-]"));
            Change ended = Change.replacing(token, token.text() + (indented ? ":" : ";"));
            if (token.line() >= first && token.line() <= errorLine && mayEnd) {
                if (endsLine) {
                    atEnds.add(ended);
                } else if (next.text().matches("}|return|if|for|while|else|int")
                        && !token.text().matches("else|do|[+-]")) {
                    inside.add(ended);
                }
            }
        }
        atEnds.addAll(inside);
        if (!indented
                && all.stream()
                                .mapToInt(token -> token.is("{") ? 1 : token.is("}") ? -1 : 0)
                                .sum()
                        == 1) {
            Lexer.Token last = all.get(all.size() - 1);
            atEnds.add(
                    0,
                    Change.replacing(
                            last, last.is(";") && all.get(all.size() - 2).is("}") ? " };" : last.text() + " }"));
        }
        return atEnds;
    }

    /** For a source that lacks the problem's method: each function that it has, under that name. */
    List<Change> inName(Problem problem) {
        return ProblemGuess.lookalikes(problem, code.source()).stream()
                .map(name -> Change.replacing(
                        Lexer.tokens(code.source()).stream()
                                .filter(token -> token.is(name))
                                .toList(),
                        token -> problem.signature().name()))
                .toList();
    }
}
