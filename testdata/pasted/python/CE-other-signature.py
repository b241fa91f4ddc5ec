# expect: Expected: def firstWillWin(self, n: int) -> bool
# expect: def firstWillWin(self, n, turn) in Solution
class Solution:
    def firstWillWin(self, n, turn):
        return True
