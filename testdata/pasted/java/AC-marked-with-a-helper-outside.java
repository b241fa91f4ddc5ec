class Period { static final int LENGTH = 3; }
// @lc code=start
class Solution { public boolean firstWillWin(int n) { return n % Period.LENGTH != 0; } }
// @lc code=end
