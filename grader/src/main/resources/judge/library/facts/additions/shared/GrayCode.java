/** Any order will do in which neighbours differ in one bit. */
class GrayCode {
    static String check(long start, Object expected, Object actual) {
        int[] nums = Plain.ints(actual);
        if (!Plain.sorted(actual).equals(Plain.sorted(expected))) {
            return "those are not the numbers that it must have";
        }
        return nums[0] == start
                        && IntStream.range(0, nums.length)
                                .allMatch(i -> Integer.bitCount(nums[i] ^ nums[(i + 1) % nums.length]) == 1)
                ? null
                : "it must begin at " + start + ", and neighbours must differ in one bit";
    }
}
