// An interval table: O(n^3) time, O(n^2) space.
class Solution {
    public int getMoneyAmount(int n) {
        int[][] cost = new int[n + 2][n + 1];
        for (int low = n; low >= 1; low--) {
            for (int high = low + 1; high <= n; high++) {
                int best = Integer.MAX_VALUE;
                for (int x = low; x <= high; x++) {
                    best = Math.min(best, x + Math.max(cost[low][x - 1], cost[x + 1][high]));
                }
                cost[low][high] = best;
            }
        }
        return cost[1][n];
    }
}
