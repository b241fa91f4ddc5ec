// A rolling row of the mover's leads: O(n^2) time, O(n) space.
function stoneGame(piles) {
  const lead = [...piles];
  for (let i = piles.length - 2; i >= 0; i--) {
    for (let j = i + 1; j < piles.length; j++) {
      lead[j] = Math.max(piles[i] - lead[j], piles[j] - lead[j - 1]);
    }
  }
  return lead[piles.length - 1] > 0;
}
