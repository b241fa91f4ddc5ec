// Whoever holds an even number can keep it that way. O(1).
function divisorGame(n) {
  return n % 2 === 0;
}
