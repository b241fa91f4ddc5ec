/** Any shortest common supersequence will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        boolean hasBoth = arguments.stream().allMatch(part -> Plain.isSubsequence(part, actual));
        return hasBoth && ((String) actual).length() == ((String) expected).length()
                ? null
                : "a shortest one is \"" + expected + "\"";
    }
}
