// The losing lines are the multiples of 3. O(1).
function firstWillWin(n) {
  return n % 3 !== 0;
}
