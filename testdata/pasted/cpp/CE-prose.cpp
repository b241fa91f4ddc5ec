// expect: Line 2 is not code
Here is my solution for this week
class Solution {
public:
    bool firstWillWin(int n) {
        return n % 3 != 0;
    }
};
