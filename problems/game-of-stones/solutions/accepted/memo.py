# Search that remembers: O(n) time and space.
class Solution:
    def gameOfStones(self, n: int) -> str:
        @lru_cache(None)
        def wins(stones: int) -> bool:
            return any(not wins(stones - taken) for taken in (2, 3, 5) if taken <= stones)

        return "First" if wins(n) else "Second"
