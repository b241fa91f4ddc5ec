package judge.engine.model;

import java.util.ArrayList;
import java.util.List;

/** How a program's output is compared, word by word. A number is right if it is within either tolerance. */
public record OutputRules(boolean caseSensitive, boolean spaceSensitive, double absolute, double relative) {
    /** Those of a package that states none. */
    public static final OutputRules OF_PACKAGES = new OutputRules(false, false, 0, 0);

    public static final String NUMBER = "[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?";

    /** Changed by the arguments of a package's default validator. */
    public OutputRules with(List<String> flags) {
        double absolutely = absolute;
        double relatively = relative;
        for (int i = 0; i < flags.size(); i++) {
            String flag = flags.get(i);
            if (flag.startsWith("float_") && flag.endsWith("_tolerance")) {
                if (i + 1 == flags.size()
                        || !flags.get(i + 1).matches(NUMBER)
                        || !Double.isFinite(Double.parseDouble(flags.get(i + 1)))
                        || flags.get(i + 1).startsWith("-")) {
                    throw new Refusal("The validator flag " + flag + " needs a number after it.");
                }
                // Even a tolerance of 0 makes 1.0 equal 1.
                double tolerance = Math.max(Double.MIN_VALUE, Double.parseDouble(flags.get(i + 1)));
                absolutely = flag.contains("relative") ? absolutely : tolerance;
                relatively = flag.contains("absolute") ? relatively : tolerance;
            }
        }
        return new OutputRules(
                caseSensitive || flags.contains("case_sensitive"),
                spaceSensitive || flags.contains("space_change_sensitive"),
                absolutely,
                relatively);
    }

    boolean matches(String expected, String actual) {
        List<String> wanted = tokens(expected);
        List<String> found = tokens(actual);
        boolean same = wanted.size() == found.size();
        for (int i = 0; same && i < wanted.size(); i++) {
            same = sameToken(wanted.get(i), found.get(i));
        }
        return same;
    }

    List<String> tokens(String output) {
        List<String> tokens = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= output.length(); end++) {
            boolean space = isSpace(output.charAt(start));
            if (end == output.length() || space != isSpace(output.charAt(end))) {
                if (spaceSensitive || !space) {
                    tokens.add(output.substring(start, end));
                }
                start = end;
            }
        }
        return tokens;
    }

    private static boolean isSpace(char next) {
        return next == ' ' || (next >= '\t' && next <= '\r');
    }

    /** The package formats fold the case of ASCII letters alone. */
    private static String folded(String token) {
        char[] letters = token.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = letters[i] < 128 ? Character.toLowerCase(letters[i]) : letters[i];
        }
        return new String(letters);
    }

    private boolean sameToken(String expected, String actual) {
        if (expected.equals(actual) || (!caseSensitive && folded(expected).equals(folded(actual)))) {
            return true;
        }
        if (absolute + relative == 0 || !expected.matches(NUMBER) || !actual.matches(NUMBER)) {
            return false;
        }
        double wanted = Double.parseDouble(expected);
        double found = Double.parseDouble(actual);
        return wanted == found || Math.abs(wanted - found) <= Math.max(absolute, relative * Math.abs(wanted));
    }
}
