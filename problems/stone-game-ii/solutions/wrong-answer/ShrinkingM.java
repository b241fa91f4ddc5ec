// Sets M to X instead of max(M, X).
// Editorial: M never shrinks
class Solution {
    public int stoneGameII(int[] piles) {
        int n = piles.length;
        int[][] best = new int[n + 1][n + 1];
        for (int i = n - 1, suffix = 0; i >= 0; i--) {
            suffix += piles[i];
            for (int m = 1; m <= n; m++) {
                for (int x = 1; x <= 2 * m && i + x <= n; x++) {
                    best[i][m] = Math.max(best[i][m], suffix - best[i + x][x]);
                }
            }
        }
        return best[0][1];
    }
}
