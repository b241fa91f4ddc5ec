class Solution:
    def firstWillWin(self, n):
        @lru_cache(None)
        def best(k):
            return max((-worst(k - take) for take in (1, 2) if take <= k), default=-1)

        def worst(k):
            return best(k)

        return best(n) > 0
