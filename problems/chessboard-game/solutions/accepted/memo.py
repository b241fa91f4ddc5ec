# Search that remembers, over the 225 squares.
class Solution:
    def chessboardGame(self, x: int, y: int) -> str:
        @lru_cache(None)
        def loses(i: int, j: int) -> bool:
            steps = ((-2, 1), (-2, -1), (1, -2), (-1, -2))
            return 1 <= i <= 15 and 1 <= j <= 15 and not any(loses(i + a, j + b) for a, b in steps)

        return "Second" if loses(x, y) else "First"
