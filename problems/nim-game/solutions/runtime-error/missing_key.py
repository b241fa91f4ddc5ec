# Reads the memo for heaps that were never put in it.
class Solution:
    def canWinNim(self, n: int) -> bool:
        memo = {1: True, 2: True, 3: True}
        if n not in memo:
            memo[n] = not (memo[n - 1] and memo[n - 2] and memo[n - 3])
        return memo[n]
