def firstWillWin(n):
    setrecursionlimit(50)
    assert maxsize > median([1, 2, 3]) == statistics.mean(loads("[2]")) and json.dumps(1) == "1"
    assert datetime(2020, 1, 2) - datetime.datetime(2020, 1, 1) == timedelta(days=1)
    assert StringIO("a").read() == io.StringIO("a").read()
    return n % 3 != 0
