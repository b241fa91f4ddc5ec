def copyGraph(start):
    return deepcopy(start)
