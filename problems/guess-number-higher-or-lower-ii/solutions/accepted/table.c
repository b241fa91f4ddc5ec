// An interval table: O(n^3) time, O(n^2) space.
int getMoneyAmount(int n) {
    int cost[n + 2][n + 1];
    memset(cost, 0, sizeof cost);
    for (int low = n; low >= 1; low--) {
        for (int high = low + 1; high <= n; high++) {
            cost[low][high] = INT_MAX;
            for (int x = low; x <= high; x++) {
                int below = cost[low][x - 1], above = cost[x + 1][high];
                int worst = x + (below > above ? below : above);
                if (worst < cost[low][high]) cost[low][high] = worst;
            }
        }
    }
    return cost[1][n];
}
