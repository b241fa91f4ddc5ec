/** Any order in which no number is the mean of its neighbours will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] nums = Plain.ints(actual);
        if (!Plain.sorted(actual).equals(Plain.sorted(arguments.get(0)))) {
            return "those are not the numbers that it must have";
        }
        return IntStream.range(2, nums.length).allMatch(i -> nums[i - 2] + nums[i] != 2 * nums[i - 1])
                ? null
                : "a number is the mean of its neighbours";
    }
}
