class Solution:
    calls = 0
    def firstWillWin(self, n):
        Solution.calls += 1
        return self.calls == 1 and n % 3 != 0
