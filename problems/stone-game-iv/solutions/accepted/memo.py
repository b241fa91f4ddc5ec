# Search that remembers: O(n sqrt n) time, O(n) space, and n calls deep.
class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        @lru_cache(None)
        def wins(pile: int) -> bool:
            return any(not wins(pile - root * root) for root in range(1, isqrt(pile) + 1))

        return wins(n)
