// The losing heaps leave 0 or 1 when divided by 7. O(1).
function gameOfStones(n) {
  return n % 7 < 2 ? "Second" : "First";
}
