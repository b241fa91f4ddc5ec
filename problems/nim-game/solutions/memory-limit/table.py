# One entry for each heap: O(n) time and space.
class Solution:
    def canWinNim(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for i in range(1, n + 1):
            wins[i] = i <= 3 or not all(wins[i - 3 : i])
        return wins[n]
