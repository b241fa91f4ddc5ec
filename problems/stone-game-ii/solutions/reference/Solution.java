// Suffix sums, and a memo over the index and M: O(n^3) time, O(n^2) space.
class Solution {
    private int[] suffix;
    private int[][] memo;

    public int stoneGameII(int[] piles) {
        suffix = new int[piles.length + 1];
        memo = new int[piles.length][piles.length];
        for (int i = piles.length - 1; i >= 0; i--) {
            suffix[i] = suffix[i + 1] + piles[i];
        }
        return best(0, 1);
    }

    private int best(int i, int m) {
        if (i + 2 * m >= memo.length) {
            return suffix[i];
        }
        if (memo[i][m] == 0) {
            for (int x = 1; x <= 2 * m; x++) {
                memo[i][m] = Math.max(memo[i][m], suffix[i] - best(i + x, Math.max(m, x)));
            }
        }
        return memo[i][m];
    }
}
