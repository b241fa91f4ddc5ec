# Remembers the mover's lead from each coin on: O(n) time and space.
class Solution:
    def firstWillWin(self, values: List[int]) -> bool:
        @lru_cache(None)
        def lead(i: int) -> int:
            if i >= len(values):
                return 0
            return max(sum(values[i : i + k]) - lead(i + k) for k in (1, 2))

        return lead(0) > 0
