/** Numbers of one size may come in any order. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] nums = Plain.ints(actual);
        if (!Plain.sorted(actual).equals(Plain.sorted(arguments.get(0)))) {
            return "those are not the numbers that it must have";
        }
        return IntStream.range(1, nums.length).allMatch(i -> Math.abs(nums[i - 1]) <= Math.abs(nums[i]))
                ? null
                : "the numbers are not in the order of their sizes";
    }
}
