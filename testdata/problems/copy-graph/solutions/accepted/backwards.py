def copyGraph(start):
    if start:
        start.neighbors.reverse()
    return deepcopy(start)
