// expect note: Judged Solution. To judge Attempt or Solution2
class Attempt { boolean firstWillWin(int n) { return true; } }
class Solution { boolean firstWillWin(int n) { return n % 3 != 0; } }
class Solution2 { boolean firstWillWin(int n) { return false; } }
