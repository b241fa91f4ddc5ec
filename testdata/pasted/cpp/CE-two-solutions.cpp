// expect: at lines 2 and 3
struct Solution { bool firstWillWin(int n) { return true; } };
struct Solution { bool firstWillWin(int n) { return n % 3 != 0; } };
