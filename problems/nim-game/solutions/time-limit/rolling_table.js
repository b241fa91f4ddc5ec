// Keeps the last three answers: O(n) time, O(1) space.
function canWinNim(n) {
  let threeBack = true;
  let twoBack = true;
  let oneBack = false;
  for (let left = n; left > 0; left--) {
    const wins = !threeBack || !twoBack || !oneBack;
    threeBack = twoBack;
    twoBack = oneBack;
    oneBack = wins;
  }
  return oneBack;
}
