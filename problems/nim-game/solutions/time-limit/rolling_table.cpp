// Keeps the last three answers: O(n) time, O(1) space.
class Solution {
public:
    bool canWinNim(int n) {
        bool threeBack = true, twoBack = true, oneBack = false;
        for (int left = n; left > 0; left--) {
            bool wins = !threeBack || !twoBack || !oneBack;
            threeBack = twoBack;
            twoBack = oneBack;
            oneBack = wins;
        }
        return oneBack;
    }
};
