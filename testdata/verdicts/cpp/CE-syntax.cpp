// expect: Line 5
class Solution {
public:
    bool firstWillWin(int n) {
        return n % 3 != ;
    }
};
