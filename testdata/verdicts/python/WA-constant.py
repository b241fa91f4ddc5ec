# expect: firstWillWin(3) returned true; expected false
class Solution:
    def firstWillWin(self, n):
        return True
