# Tries every guess and remembers nothing: exponential time.
class Solution:
    def getMoneyAmount(self, n: int) -> int:
        def cost(low: int, high: int) -> int:
            if low >= high:
                return 0
            return min(x + max(cost(low, x - 1), cost(x + 1, high)) for x in range(low, high))

        return cost(1, n)
