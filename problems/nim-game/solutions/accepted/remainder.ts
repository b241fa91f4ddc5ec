// The losing heaps are the multiples of 4. O(1).
function canWinNim(n: number): boolean {
  return n % 4 !== 0;
}
