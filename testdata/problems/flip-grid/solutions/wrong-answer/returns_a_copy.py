def flip(rows, grid):
    return grid[::-1] if rows else grid
