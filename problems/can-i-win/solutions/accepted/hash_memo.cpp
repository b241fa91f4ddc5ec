// A hash map from the set of used numbers to the answer: O(n 2^n) time, O(2^n) space.
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        most = maxChoosableInteger;
        return most * (most + 1) / 2 >= desiredTotal && wins(0, desiredTotal);
    }

private:
    int most;
    unordered_map<int, bool> memo;

    bool wins(int used, int needed) {
        if (memo.count(used)) return memo[used];
        for (int k = 1; k <= most; k++) {
            if (!(used >> k & 1) && (k >= needed || !wins(used | 1 << k, needed - k))) return memo[used] = true;
        }
        return memo[used] = false;
    }
};
