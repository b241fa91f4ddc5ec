# expect: Line 4
class Solution:
    def firstWillWin(self, n):
        return n % 3 !=
