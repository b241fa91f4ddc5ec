/** Any two numbers without a zero will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] pair = Plain.ints(actual);
        boolean fits = pair.length == 2
                && pair[0] > 0
                && pair[1] > 0
                && !actual.toString().contains("0");
        return fits && arguments.get(0).equals((long) pair[0] + pair[1])
                ? null
                : "those are not two numbers without a zero that add up to n";
    }
}
