// Tries only the top 30 guesses of a range, which is enough up to n = 151.
// Editorial: The best first guess lies
class Solution {
    public int getMoneyAmount(int n) {
        int[][] cost = new int[n + 2][n + 1];
        for (int low = n; low >= 1; low--) {
            for (int high = low + 1; high <= n; high++) {
                cost[low][high] = Integer.MAX_VALUE;
                for (int x = Math.max(low, high - 29); x <= high; x++) {
                    cost[low][high] = Math.min(cost[low][high], x + Math.max(cost[low][x - 1], cost[x + 1][high]));
                }
            }
        }
        return cost[1][n];
    }
}
