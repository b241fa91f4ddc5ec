# Search that remembers: O(n^2) time, O(n) space.
class Solution:
    def divisorGame(self, n: int) -> bool:
        @lru_cache(None)
        def wins(number: int) -> bool:
            return any(number % x == 0 and not wins(number - x) for x in range(1, number))

        return wins(n)
