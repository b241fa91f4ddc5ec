// Never checks that the pool can reach the total.
// Editorial: If the pool cannot reach
class Solution {
    private final Boolean[] memo = new Boolean[1 << 21];

    public boolean canIWin(int maxChoosableInteger, int desiredTotal) {
        return wins(maxChoosableInteger, 0, desiredTotal);
    }

    private boolean wins(int most, int used, int needed) {
        if (memo[used] == null) {
            memo[used] = false;
            for (int k = most; k >= 1 && !memo[used]; k--) {
                memo[used] = (used >> k & 1) == 0 && (k >= needed || !wins(most, used | 1 << k, needed - k));
            }
        }
        return memo[used];
    }
}
