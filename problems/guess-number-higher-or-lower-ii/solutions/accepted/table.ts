// An interval table: O(n^3) time, O(n^2) space.
function getMoneyAmount(n: number): number {
  const cost = Array.from({ length: n + 2 }, () => new Array(n + 1).fill(0));
  for (let low = n; low >= 1; low--) {
    for (let high = low + 1; high <= n; high++) {
      let best = Infinity;
      for (let x = low; x <= high; x++) {
        best = Math.min(best, x + Math.max(cost[low][x - 1], cost[x + 1][high]));
      }
      cost[low][high] = best;
    }
  }
  return cost[1][n];
}
