/** Any Gray code from the start will do. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] nums = Plain.ints(actual);
        if (!Plain.sorted(actual).equals(Plain.sorted(expected))) {
            return "those are not the numbers that it must have";
        }
        return IntStream.range(0, nums.length)
                        .allMatch(i -> nums[0] == (Long) arguments.get(1)
                                && Integer.bitCount(nums[i] ^ nums[(i + 1) % nums.length]) == 1)
                ? null
                : "it must begin at start, and neighbours must differ in one bit";
    }
}
