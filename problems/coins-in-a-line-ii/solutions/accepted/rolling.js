// The mover's leads from the next two coins on: O(n) time, O(1) space.
function firstWillWin(values) {
  let [next, after] = [values[values.length - 1], 0];
  for (let i = values.length - 2; i >= 0; i--) {
    [next, after] = [values[i] + Math.max(-next, values[i + 1] - after), next];
  }
  return next > 0;
}
