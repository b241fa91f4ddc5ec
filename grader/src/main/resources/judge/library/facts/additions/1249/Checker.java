/** Any longest balanced subsequence will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        String text = (String) actual;
        int depth = 0;
        for (int i = 0; i < text.length() && depth >= 0; i++) {
            depth += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
        }
        return depth == 0
                        && Plain.sorted(actual).equals(Plain.sorted(expected))
                        && Plain.isSubsequence(actual, arguments.get(0))
                ? null
                : "that is not s with the fewest parentheses taken out to balance it";
    }
}
