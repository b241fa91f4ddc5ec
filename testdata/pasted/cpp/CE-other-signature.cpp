// expect: Expected: bool firstWillWin(int n)
// expect: bool firstWillWin(vector<int>& values) in Solution
class Solution {
public:
    bool firstWillWin(vector<int>& values) { return true; }
};
