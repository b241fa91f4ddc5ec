# expect: Python 2
# expect: print(x)
class Solution:
    def firstWillWin(self, n):
        print n
        return n % 3 != 0
