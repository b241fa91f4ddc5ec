/** Any different numbers that add up to 0 will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] numbers = Plain.ints(actual);
        boolean fits = arguments.get(0).equals((long) numbers.length)
                && Arrays.stream(numbers).distinct().count() == numbers.length;
        return fits && Arrays.stream(numbers).asLongStream().sum() == 0
                ? null
                : "those are not n different numbers that add up to 0";
    }
}
