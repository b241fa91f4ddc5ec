def copyGraph(start):
    return start
