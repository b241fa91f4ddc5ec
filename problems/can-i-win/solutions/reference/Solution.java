// A memo over the bit mask of used numbers: O(n 2^n) time, O(2^n) space.
class Solution {
    private Boolean[] memo;

    public boolean canIWin(int maxChoosableInteger, int desiredTotal) {
        memo = new Boolean[1 << maxChoosableInteger];
        return maxChoosableInteger * (maxChoosableInteger + 1) / 2 >= desiredTotal
                && wins(maxChoosableInteger, 0, desiredTotal);
    }

    private boolean wins(int most, int used, int needed) {
        if (memo[used] == null) {
            boolean wins = false;
            for (int k = most; k >= 1 && !wins; k--) {
                int bit = 1 << (k - 1);
                wins = (used & bit) == 0 && (k >= needed || !wins(most, used | bit, needed - k));
            }
            memo[used] = wins;
        }
        return memo[used];
    }
}
