// expect note: Judged Solution. To judge Attempt or Solution2
struct Attempt { bool firstWillWin(int n) { return true; } };
#if 0
class Solution3 { public: bool firstWillWin(int n) { return true; } };
#endif
struct Solution { bool firstWillWin(int n); };
bool Solution::firstWillWin(int n) { return n % 3; }
struct Solution2 { bool firstWillWin(int n) { return false; } };
