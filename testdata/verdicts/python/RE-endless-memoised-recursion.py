# expect: overflowed the stack
class Solution:
    @lru_cache(None)
    def firstWillWin(self, n):
        return not self.firstWillWin(n + 1)
