// A table of the mover's leads, from the right: O(n) time and space.
function stoneGameIII(stoneValue) {
  const n = stoneValue.length;
  const lead = new Array(n).fill(-Infinity).concat(0);
  for (let i = n - 1; i >= 0; i--) {
    for (let last = i, taken = 0; last < Math.min(i + 3, n); last++) {
      taken += stoneValue[last];
      lead[i] = Math.max(lead[i], taken - lead[last + 1]);
    }
  }
  return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
}
