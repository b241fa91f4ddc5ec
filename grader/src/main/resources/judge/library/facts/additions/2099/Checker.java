/** Any subsequence of the k greatest numbers will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        return Plain.sorted(actual).equals(Plain.sorted(expected)) && Plain.isSubsequence(actual, arguments.get(0))
                ? null
                : "that is not a subsequence of length k with the greatest sum";
    }
}
