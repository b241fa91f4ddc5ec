// The losing heaps are the multiples of 4. O(1).
function canWinNim(n) {
  return n % 4 !== 0;
}
