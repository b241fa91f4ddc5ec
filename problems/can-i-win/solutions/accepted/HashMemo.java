// A hash map from the set of used numbers to the answer: O(n 2^n) time, O(2^n) space.
class Solution {
    private final Map<Integer, Boolean> memo = new HashMap<>();

    public boolean canIWin(int maxChoosableInteger, int desiredTotal) {
        if (maxChoosableInteger * (maxChoosableInteger + 1) < 2 * desiredTotal) {
            return false;
        }
        return wins(maxChoosableInteger, 0, desiredTotal);
    }

    private boolean wins(int most, int used, int needed) {
        Boolean known = memo.get(used);
        if (known != null) {
            return known;
        }
        boolean wins = false;
        for (int k = 1; k <= most && !wins; k++) {
            wins = (used >> k & 1) == 0 && (k >= needed || !wins(most, used | 1 << k, needed - k));
        }
        memo.put(used, wins);
        return wins;
    }
}
