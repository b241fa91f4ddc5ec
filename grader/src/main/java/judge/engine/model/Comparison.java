package judge.engine.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * How an answer is held against the expected one.
 *
 * @param matchSuffices whether the checker is asked only about an answer that does not match
 * @param checkerWithheld whether this copy lacks the checker that may take other answers too
 * @param arguments a package's validator arguments, under {@code *}, a group's name, or {@code group/index}
 */
public record Comparison(
        int unorderedDepth,
        double tolerance,
        boolean caseSensitive,
        boolean spaceSensitive,
        boolean byChecker,
        boolean matchSuffices,
        boolean checkerWithheld,
        Map<String, List<String>> arguments) {
    public static final String EVERY_CASE = "*";
    public static final Comparison EXACT = new Comparison(0, 0);

    /** Without a checker. */
    public Comparison(int unorderedDepth, double tolerance) {
        this(unorderedDepth, tolerance, true, false, false, false, false, Map.of());
    }

    public List<String> argumentsFor(Case one) {
        return arguments.getOrDefault(
                one.group() + "/" + one.index(),
                arguments.getOrDefault(one.group(), arguments.getOrDefault(EVERY_CASE, List.of())));
    }

    public boolean matches(Value expected, Value actual) {
        return same(expected, actual, unorderedDepth);
    }

    /** Compares what a program printed, token by token, under the case's own validator arguments. */
    public boolean matchesOutput(Case one, String actual) {
        return rules().with(argumentsFor(one)).matches(one.expected().asText(), actual);
    }

    private OutputRules rules() {
        return new OutputRules(caseSensitive, spaceSensitive, tolerance, tolerance);
    }

    /** The words of a program's output, and the runs of white space between them where those count. */
    public List<String> tokens(String output) {
        return rules().tokens(output);
    }

    private boolean close(double expected, double actual) {
        return expected == actual || Math.abs(expected - actual) <= tolerance * Math.max(1, Math.abs(expected));
    }

    private boolean same(Value expected, Value actual, int unordered) {
        if (expected instanceof Value.Real wanted && actual instanceof Value.Real found) {
            return close(wanted.value(), found.value());
        }
        if (!(expected instanceof Value.Seq) || !(actual instanceof Value.Seq)) {
            return Objects.equals(expected.plain(), actual.plain());
        }
        List<Value> wanted = sorted(expected, unordered).items();
        List<Value> found = sorted(actual, unordered).items();
        boolean same = wanted.size() == found.size();
        for (int i = 0; same && i < wanted.size(); i++) {
            same = same(wanted.get(i), found.get(i), 0);
        }
        return same;
    }

    private static Value sorted(Value value, int depth) {
        if (depth == 0 || !(value instanceof Value.Seq)) {
            return value;
        }
        return new Value.Seq(value.items().stream()
                .map(item -> sorted(item, depth - 1))
                .sorted(Value::order)
                .toList());
    }
}
