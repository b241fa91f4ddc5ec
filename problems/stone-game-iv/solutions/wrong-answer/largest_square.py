# Always takes the largest square.
# Editorial: Always removing the largest
class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        return n > 0 and not self.winnerSquareGame(n - isqrt(n) ** 2)
