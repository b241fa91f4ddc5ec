// class: Solution2
class Solution {
    struct Solution1 { bool firstWillWin(int n) { return true; } };
    struct Solution2 { bool firstWillWin(int n) { return n % 3 != 0; } };
};
