# Remembers the cost of each range: O(n^3) time, O(n^2) space.
class Solution:
    def getMoneyAmount(self, n: int) -> int:
        @lru_cache(None)
        def cost(low: int, high: int) -> int:
            if low >= high:
                return 0
            return min(x + max(cost(low, x - 1), cost(x + 1, high)) for x in range(low, high + 1))

        return cost(1, n)
