// Suffix sums, and a table over the index and M: O(n^3) time, O(n^2) space.
function stoneGameII(piles) {
  const n = piles.length;
  const best = Array.from({ length: n + 1 }, () => new Array(n + 1).fill(0));
  for (let i = n - 1, left = 0; i >= 0; i--) {
    left += piles[i];
    for (let m = 1; m <= n; m++) {
      for (let x = 1; x <= 2 * m && i + x <= n; x++) {
        best[i][m] = Math.max(best[i][m], left - best[i + x][Math.max(m, x)]);
      }
    }
  }
  return best[0][1];
}
