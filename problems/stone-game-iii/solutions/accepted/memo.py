# Remembers the mover's lead from each stone on: O(n) time and space, and n calls deep.
class Solution:
    def stoneGameIII(self, stoneValue: List[int]) -> str:
        @lru_cache(None)
        def lead(i: int) -> int:
            if i >= len(stoneValue):
                return 0
            return max(sum(stoneValue[i : i + k]) - lead(i + k) for k in (1, 2, 3))

        return "Alice" if lead(0) > 0 else "Bob" if lead(0) < 0 else "Tie"
