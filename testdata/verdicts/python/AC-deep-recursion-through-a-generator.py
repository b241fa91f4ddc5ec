class Solution:
    @lru_cache(None)
    def firstWillWin(self, n):
        """Each form keeps its meaning, and x its value."""
        x = "kept"
        assert all(x < y for x in (1, 2) for y, _ in [(3, 0), (0, 0)] if y) and x == "kept"
        assert not any(x for x in ()) and any((last := x) > 1 for x in (1, 2)) and last == 2
        return any(not self.firstWillWin(n - k) for k in (1, 2) if k <= n)
