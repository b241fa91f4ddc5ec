// expect: at lines 2 and 3
class Solution { boolean firstWillWin(int n) { return true; } }
class Solution { boolean firstWillWin(int n) { return n % 3 != 0; } }
