class Solution:
    def firstWillWin(self, n):
        @lru_cache(None)
        def count(k):
            return 0 if k == 0 else 1 + count(k - 1)

        return count(n) % 3 != 0
