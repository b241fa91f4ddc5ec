/** Any two indices will do that are far enough apart, in place and in value. */
class FarApart {
    static String check(List<?> arguments, Object expected, Object actual) {
        int[] nums = Plain.ints(arguments.get(0));
        int[] pair = Plain.ints(actual);
        boolean fits = pair.length == 2 && Arrays.stream(pair).allMatch(index -> index >= 0 && index < nums.length);
        return fits
                        && Math.abs(pair[0] - pair[1]) >= (Long) arguments.get(1)
                        && Math.abs(nums[pair[0]] - nums[pair[1]]) >= (Long) arguments.get(2)
                ? null
                : "one right answer is " + expected;
    }
}
