# Search that remembers: O(n) time and space, and n calls deep.
class Solution:
    def firstWillWin(self, n: int) -> bool:
        @lru_cache(None)
        def wins(coins: int) -> bool:
            return coins > 0 and (coins <= 2 or not wins(coins - 1) or not wins(coins - 2))

        return wins(n)
