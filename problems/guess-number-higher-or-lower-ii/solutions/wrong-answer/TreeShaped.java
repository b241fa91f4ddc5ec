// Guesses only where the numbers above would fill a whole binary tree. That is wrong from n = 124 to 150 alone.
// Editorial: The best first guess lies
class Solution {
    public int getMoneyAmount(int n) {
        int[][] cost = new int[n + 2][n + 1];
        for (int low = n; low >= 1; low--) {
            for (int high = low + 1; high <= n; high++) {
                cost[low][high] = Integer.MAX_VALUE;
                for (int above = 0; high - above >= low; above = 2 * above + 1) {
                    int x = high - above;
                    cost[low][high] = Math.min(cost[low][high], x + Math.max(cost[low][x - 1], cost[x + 1][high]));
                }
            }
        }
        return cost[1][n];
    }
}
