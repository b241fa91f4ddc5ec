# Remembers the mover's lead for each stretch: O(n^2) time and space.
class Solution:
    def stoneGame(self, piles: List[int]) -> bool:
        @lru_cache(None)
        def lead(i: int, j: int) -> int:
            return 0 if i > j else max(piles[i] - lead(i + 1, j), piles[j] - lead(i, j - 1))

        return lead(0, len(piles) - 1) > 0
