// Plays as if a number could be used again.
// Editorial: Counting the total modulo
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        return desiredTotal == 0 || desiredTotal % (maxChoosableInteger + 1) != 0;
    }
};
