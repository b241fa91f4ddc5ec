// A pile wins if taking some square leaves one that loses: O(n sqrt n) time, O(n) space.
function winnerSquareGame(n) {
  const wins = new Array(n + 1).fill(false);
  for (let pile = 1; pile <= n; pile++) {
    for (let root = 1; root * root <= pile && !wins[pile]; root++) {
      wins[pile] = !wins[pile - root * root];
    }
  }
  return wins[n];
}
