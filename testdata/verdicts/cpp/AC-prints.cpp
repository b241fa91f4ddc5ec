// expect printed: looking at 3
static const bool fast = ios::sync_with_stdio(false);
class Solution {
public:
    bool firstWillWin(int n) {
        cout << "looking at " << n;
        return n % 3 != 0;
    }
};
