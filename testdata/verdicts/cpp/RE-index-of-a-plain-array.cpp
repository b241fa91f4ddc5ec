// expect: index that is out of range
class Solution {
    int t[4] = {};

public:
    bool firstWillWin(int n) {
        return t[n + 3] + n % 3 != 0;
    }
};
