// Keys the memo by the remaining total alone.
// Editorial: The remaining total alone
class Solution {
    private final Boolean[] memo = new Boolean[301];

    public boolean canIWin(int maxChoosableInteger, int desiredTotal) {
        return maxChoosableInteger * (maxChoosableInteger + 1) / 2 >= desiredTotal
                && wins(maxChoosableInteger, 0, desiredTotal);
    }

    private boolean wins(int most, int used, int needed) {
        if (memo[needed] == null) {
            memo[needed] = false;
            for (int k = 1; k <= most && !memo[needed]; k++) {
                memo[needed] = (used >> k & 1) == 0 && (k >= needed || !wins(most, used | 1 << k, needed - k));
            }
        }
        return memo[needed];
    }
}
