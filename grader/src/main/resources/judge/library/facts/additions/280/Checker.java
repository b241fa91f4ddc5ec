/** Any order that goes up and down in turn will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] nums = Plain.ints(actual);
        if (!Plain.sorted(actual).equals(Plain.sorted(arguments.get(0)))) {
            return "those are not the numbers that it must have";
        }
        return IntStream.range(1, nums.length)
                        .allMatch(i -> i % 2 == 1 ? nums[i - 1] <= nums[i] : nums[i - 1] >= nums[i])
                ? null
                : "the numbers do not go up and down in turn";
    }
}
