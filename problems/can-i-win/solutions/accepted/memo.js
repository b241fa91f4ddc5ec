// A memo over the bit mask of used numbers: O(n 2^n) time, O(2^n) space.
function canIWin(maxChoosableInteger, desiredTotal) {
  const memo = new Map();
  const wins = (used, needed) => {
    let found = memo.get(used);
    if (found === undefined) {
      found = false;
      for (let k = maxChoosableInteger; k >= 1 && !found; k--) {
        found = (used & (1 << k)) === 0 && (k >= needed || !wins(used | (1 << k), needed - k));
      }
      memo.set(used, found);
    }
    return found;
  };
  return (maxChoosableInteger * (maxChoosableInteger + 1)) / 2 >= desiredTotal && wins(0, desiredTotal);
}
