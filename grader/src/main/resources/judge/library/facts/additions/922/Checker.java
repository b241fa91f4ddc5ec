/** Any order with each number at an index of its parity will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] nums = Plain.ints(actual);
        if (!Plain.sorted(actual).equals(Plain.sorted(arguments.get(0)))) {
            return "those are not the numbers that it must have";
        }
        return IntStream.range(0, nums.length).allMatch(i -> nums[i] % 2 == i % 2)
                ? null
                : "a number is at an index of the other parity";
    }
}
