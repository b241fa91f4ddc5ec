// A table over the index and M, from the right: O(n^3) time, O(n^2) space.
class Solution {
public:
    int stoneGameII(vector<int>& piles) {
        int n = piles.size();
        vector<vector<int>> best(n + 1, vector<int>(n + 1));
        for (int i = n - 1, suffix = 0; i >= 0; i--) {
            suffix += piles[i];
            for (int m = 1; m <= n; m++) {
                for (int x = 1; x <= 2 * m && i + x <= n; x++) {
                    best[i][m] = max(best[i][m], suffix - best[i + x][max(m, x)]);
                }
            }
        }
        return best[0][1];
    }
};
