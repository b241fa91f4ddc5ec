/** Any permutation with k different gaps will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] nums = Plain.ints(actual);
        long gaps = IntStream.range(1, nums.length)
                .map(i -> Math.abs(nums[i] - nums[i - 1]))
                .distinct()
                .count();
        return Plain.sorted(actual).equals(Plain.sorted(expected))
                        && arguments.get(1).equals(gaps)
                ? null
                : "that is not a permutation with k different gaps";
    }
}
