/** The leaves of each round may be in any order. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        List<?> rounds = (List<?>) actual;
        return rounds.stream()
                        .map(Plain::sorted)
                        .toList()
                        .equals(((List<?>) expected).stream().map(Plain::sorted).toList())
                ? null
                : "one right answer is " + expected;
    }
}
