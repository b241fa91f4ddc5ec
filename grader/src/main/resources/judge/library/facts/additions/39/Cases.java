/** LeetCode promises fewer than 150 combinations. */
class Cases {
    public String violation(int[] candidates, int target) {
        long[] ways = new long[target + 1];
        ways[0] = 1;
        for (int candidate : candidates) {
            for (int sum = candidate; sum <= target; sum++) {
                ways[sum] += ways[sum - candidate];
            }
        }
        return ways[target] < 150 ? null : "there must be fewer than 150 combinations";
    }
}
