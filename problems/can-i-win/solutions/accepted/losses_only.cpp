// Remembers only the losing positions, so each winning one is searched again up to its first good move.
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        most = maxChoosableInteger;
        return most * (most + 1) / 2 >= desiredTotal && wins(0, desiredTotal);
    }

private:
    int most;
    unordered_map<int, bool> lost;

    bool wins(int used, int needed) {
        if (lost.count(used)) return false;
        for (int k = 1; k <= most; k++) {
            if (!(used >> k & 1) && (k >= needed || !wins(used | 1 << k, needed - k))) return true;
        }
        lost[used] = true;
        return false;
    }
};
