// class: Solution2
class Solution { boolean firstWillWin(int n) { return true; } }
class Solution2 { boolean firstWillWin(int n) { return n % 3 != 0; } }
