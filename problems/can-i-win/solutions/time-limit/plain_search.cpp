// Backtracks through every order of picks: O(n!) time.
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        return maxChoosableInteger * (maxChoosableInteger + 1) / 2 >= desiredTotal &&
               wins(maxChoosableInteger, 0, desiredTotal);
    }

    bool wins(int most, int used, int needed) {
        for (int k = most; k >= 1; k--) {
            if (!(used >> k & 1) && (k >= needed || !wins(most, used | 1 << k, needed - k))) return true;
        }
        return false;
    }
};
