// Suffix sums, and a table over the index and M: O(n^3) time, O(n^2) space.
int stoneGameII(int* piles, int pilesSize) {
    int n = pilesSize, best[n + 1][n + 1];
    memset(best, 0, sizeof best);
    for (int i = n - 1, left = 0; i >= 0; i--) {
        left += piles[i];
        for (int m = 1; m <= n; m++) {
            for (int x = 1; x <= 2 * m && i + x <= n; x++) {
                int own = left - best[i + x][m > x ? m : x];
                if (own > best[i][m]) best[i][m] = own;
            }
        }
    }
    return best[0][1];
}
