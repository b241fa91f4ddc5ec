// expect: out of range (line 6)
class Solution {
public:
    bool firstWillWin(int n) {
        vector<int> wins(n);
        return wins[n];
    }
};
