// The mover gets whatever the opponent does not, so leaves the opponent least: O(n^3) time, O(n^2) space.
class Solution {
    public int stoneGameII(int[] piles) {
        int n = piles.length;
        int[][] total = new int[n + 1][n + 1];
        for (int i = n - 1, rest = 0; i >= 0; i--) {
            rest += piles[i];
            for (int m = 1; m <= i + 1; m++) {
                int least = Integer.MAX_VALUE;
                for (int x = 1; x <= 2 * m && i + x <= n; x++) {
                    least = Math.min(least, total[i + x][Math.max(m, x)]);
                }
                total[i][m] = rest - least;
            }
        }
        return total[0][1];
    }
}
