// Fills the answers from 0 upwards: O(n sqrt n) time, O(n) space.
class Solution {
public:
    bool winnerSquareGame(int n) {
        vector<bool> wins(n + 1);
        for (int pile = 1; pile <= n; pile++) {
            for (int root = 1; root * root <= pile; root++) {
                if (!wins[pile - root * root]) wins[pile] = true;
            }
        }
        return wins[n];
    }
};
