def flip(rows, grid):
    if rows:
        grid.reverse()
