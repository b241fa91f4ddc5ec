// An interval table: O(n^3) time, O(n^2) space.
class Solution {
public:
    int getMoneyAmount(int n) {
        vector<vector<int>> cost(n + 2, vector<int>(n + 1));
        for (int low = n; low >= 1; low--) {
            for (int high = low + 1; high <= n; high++) {
                cost[low][high] = INT_MAX;
                for (int x = low; x <= high; x++) {
                    cost[low][high] = min(cost[low][high], x + max(cost[low][x - 1], cost[x + 1][high]));
                }
            }
        }
        return cost[1][n];
    }
};
