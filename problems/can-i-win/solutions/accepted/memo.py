# A memo over the bit mask of used numbers: O(n 2^n) time, O(2^n) space.
class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        pool = range(1, maxChoosableInteger + 1)

        @lru_cache(None)
        def wins(used: int, needed: int) -> bool:
            for k in pool:
                if not used >> k & 1 and (k >= needed or not wins(used | 1 << k, needed - k)):
                    return True
            return False

        return sum(pool) >= desiredTotal and wins(0, desiredTotal)
