/** Any rolls with the right sum will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] rolls = Plain.ints(actual);
        int[] right = Plain.ints(expected);
        boolean fits = rolls.length == right.length && Arrays.stream(rolls).allMatch(roll -> roll >= 1 && roll <= 6);
        return fits && Arrays.stream(rolls).sum() == Arrays.stream(right).sum()
                ? null
                : "those rolls do not give the mean";
    }
}
