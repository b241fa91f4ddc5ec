// A table of the mover's leads, over the index and M: O(n^3) time, O(n^2) space.
class Solution {
    public int stoneGameII(int[] piles) {
        int n = piles.length;
        int[][] lead = new int[n + 1][n + 1];
        for (int i = n - 1; i >= 0; i--) {
            for (int m = 1; m <= i + 1; m++) {
                lead[i][m] = Integer.MIN_VALUE;
                for (int x = 1, taken = 0; x <= 2 * m && i + x <= n; x++) {
                    taken += piles[i + x - 1];
                    lead[i][m] = Math.max(lead[i][m], taken - lead[i + x][Math.max(m, x)]);
                }
            }
        }
        return (Arrays.stream(piles).sum() + lead[0][1]) / 2;
    }
}
