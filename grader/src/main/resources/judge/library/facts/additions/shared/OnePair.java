/** The promise of the two-sum problems. */
class OnePair {
    static String violation(int[] nums, int target) {
        Map<Long, Long> seen = new HashMap<>();
        long pairs = 0;
        for (int number : nums) {
            pairs += seen.getOrDefault((long) target - number, 0L);
            seen.merge((long) number, 1L, Long::sum);
        }
        return pairs == 1 ? null : "exactly one pair must add up to the target";
    }
}
