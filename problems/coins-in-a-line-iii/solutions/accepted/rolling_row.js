// A rolling row of the mover's leads: O(n^2) time, O(n) space.
function firstWillWin(values) {
  const lead = [...values];
  for (let i = values.length - 2; i >= 0; i--) {
    for (let j = i + 1; j < values.length; j++) {
      lead[j] = Math.max(values[i] - lead[j], values[j] - lead[j - 1]);
    }
  }
  return lead[values.length - 1] > 0;
}
