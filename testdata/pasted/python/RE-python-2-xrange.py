# expect: That is Python 2
# expect: use range
class Solution:
    def firstWillWin(self, n):
        return len(xrange(n)) % 3 != 0
