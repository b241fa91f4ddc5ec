/** Any Gray code will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] nums = Plain.ints(actual);
        if (!Plain.sorted(actual).equals(Plain.sorted(expected))) {
            return "those are not the numbers that it must have";
        }
        return IntStream.range(0, nums.length)
                        .allMatch(i -> nums[0] == 0 && Integer.bitCount(nums[i] ^ nums[(i + 1) % nums.length]) == 1)
                ? null
                : "it must start at 0, and neighbours must differ in one bit";
    }
}
