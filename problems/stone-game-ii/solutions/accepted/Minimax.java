// Minimax on the first player's lead, with a table for each player's turn: O(n^3) time, O(n^2) space.
class Solution {
    public int stoneGameII(int[] piles) {
        int n = piles.length;
        int[][] first = new int[n + 1][n + 1];
        int[][] second = new int[n + 1][n + 1];
        for (int i = n - 1; i >= 0; i--) {
            for (int m = 1; m <= i + 1; m++) {
                first[i][m] = Integer.MIN_VALUE;
                second[i][m] = Integer.MAX_VALUE;
                for (int x = 1, taken = 0; x <= 2 * m && i + x <= n; x++) {
                    taken += piles[i + x - 1];
                    first[i][m] = Math.max(first[i][m], second[i + x][Math.max(m, x)] + taken);
                    second[i][m] = Math.min(second[i][m], first[i + x][Math.max(m, x)] - taken);
                }
            }
        }
        return (Arrays.stream(piles).sum() + first[0][1]) / 2;
    }
}
