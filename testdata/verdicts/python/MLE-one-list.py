# expect: (line 4)
class Solution:
    def firstWillWin(self, n):
        return len([0] * 10**8) > n
