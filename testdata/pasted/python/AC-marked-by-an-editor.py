from my_tool import *
# @lc code=begin
class Solution:
    def firstWillWin(self, n):
        return n % 3 != 0
# @lc code=end
register(Solution)
