// expect: firstWillWin(3) returned true; expected false
class Solution {
public:
    bool firstWillWin(int n) {
        return true;
    }
};
