/** Any order with the even numbers first will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] nums = Plain.ints(actual);
        if (!Plain.sorted(actual).equals(Plain.sorted(arguments.get(0)))) {
            return "those are not the numbers that it must have";
        }
        return IntStream.range(1, nums.length).allMatch(i -> nums[i - 1] % 2 <= nums[i] % 2)
                ? null
                : "an odd number comes before an even one";
    }
}
