package judge.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** How an answer is held against the expected one. */
public record Comparison(
        int unorderedDepth, double tolerance, boolean caseSensitive, boolean spaceSensitive, boolean byChecker) {
    public static final Comparison EXACT = new Comparison(0, 0, true, false, false);

    private static final String NUMBER = "[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?";

    public boolean matches(Value expected, Value actual) {
        return same(expected, actual, unorderedDepth);
    }

    /** Compares what two programs printed, token by token. */
    public boolean matchesOutput(String expected, String actual) {
        List<String> wanted = tokens(expected);
        List<String> found = tokens(actual);
        boolean same = wanted.size() == found.size();
        for (int i = 0; same && i < wanted.size(); i++) {
            same = sameToken(wanted.get(i), found.get(i));
        }
        return same;
    }

    /** The words of a program's output, and the runs of white space between them where those count. */
    public List<String> tokens(String output) {
        List<String> tokens = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= output.length(); end++) {
            boolean space = output.charAt(start) <= ' ' && Character.isWhitespace(output.charAt(start));
            if (end == output.length()
                    || space != (output.charAt(end) <= ' ' && Character.isWhitespace(output.charAt(end)))) {
                if (spaceSensitive || !space) {
                    tokens.add(output.substring(start, end));
                }
                start = end;
            }
        }
        return tokens;
    }

    private boolean sameToken(String expected, String actual) {
        if (caseSensitive ? expected.equals(actual) : expected.equalsIgnoreCase(actual)) {
            return true;
        }
        return tolerance > 0
                && expected.matches(NUMBER)
                && actual.matches(NUMBER)
                && close(Double.parseDouble(expected), Double.parseDouble(actual));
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
                .sorted(Comparison::order)
                .toList());
    }

    private static int order(Value left, Value right) {
        if (left instanceof Value.Real a && right instanceof Value.Real b) {
            return Double.compare(a.value(), b.value());
        }
        if (left instanceof Value.Seq && right instanceof Value.Seq) {
            return Arrays.compare(
                    left.items().toArray(Value[]::new), right.items().toArray(Value[]::new), Comparison::order);
        }
        int byKind = left.getClass().getName().compareTo(right.getClass().getName());
        return byKind != 0 ? byKind : String.valueOf(left.plain()).compareTo(String.valueOf(right.plain()));
    }
}
