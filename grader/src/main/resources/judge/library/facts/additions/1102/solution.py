from bisect import bisect_left


class Solution:
    def maximumMinimumPath(self, grid: list[list[int]]) -> int:
        cells = {(r, c): value for r, row in enumerate(grid) for c, value in enumerate(row)}

        def is_blocked(least: int) -> bool:
            left = {cell for cell, value in cells.items() if value >= least}
            waiting = [(0, 0)]
            while waiting:
                r, c = waiting.pop()
                if (r, c) in left:
                    left.remove((r, c))
                    if (r + 1, c + 1) == (len(grid), len(grid[0])):
                        return False
                    waiting += [(r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)]
            return True

        values = sorted(set(cells.values()))
        return values[bisect_left(values, True, key=is_blocked) - 1]
