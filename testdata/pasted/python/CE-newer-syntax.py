# expect: (Python 3.
class Solution:
    def firstWillWin(self, n):
        return n?.real % 3 != 0
