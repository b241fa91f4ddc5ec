# Remembers the mover's total for each index and M: O(n^3) time, O(n^2) space.
class Solution:
    def stoneGameII(self, piles: List[int]) -> int:
        @lru_cache(None)
        def best(i: int, m: int) -> int:
            if i >= len(piles):
                return 0
            return sum(piles[i:]) - min(best(i + x, max(m, x)) for x in range(1, 2 * m + 1))

        return best(0, 1)
