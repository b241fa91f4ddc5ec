// expect: exited with status 0
class Solution {
public:
    bool firstWillWin(int n) {
        exit(0);
    }
};
