// Reads the memo for heaps that were never put in it.
class Solution {
    public boolean canWinNim(int n) {
        Map<Integer, Boolean> memo = Map.of(1, true, 2, true, 3, true);
        return n <= 3 || !(memo.get(n - 1) && memo.get(n - 2) && memo.get(n - 3));
    }
}
