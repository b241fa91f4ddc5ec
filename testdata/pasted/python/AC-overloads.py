class Solution:
    def firstWillWin(self, n):
        return self.firstWillWin(n, 3)
    def firstWillWin(self, n, period):
        return n % period != 0
