// Remembers the mover's best total for each stretch: O(n^2) time and space.
class Solution {
    private final Integer[][] memo = new Integer[20][20];
    private final int[] sums = new int[21];

    public boolean predictTheWinner(int[] nums) {
        for (int i = 0; i < nums.length; i++) {
            sums[i + 1] = sums[i] + nums[i];
        }
        return 2 * best(0, nums.length - 1) >= sums[nums.length];
    }

    private int best(int i, int j) {
        if (i > j) {
            return 0;
        }
        if (memo[i][j] == null) {
            memo[i][j] = sums[j + 1] - sums[i] - Math.min(best(i + 1, j), best(i, j - 1));
        }
        return memo[i][j];
    }
}
