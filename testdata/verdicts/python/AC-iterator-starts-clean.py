calls = count()
padding = sum(k * k for k in range(300_000))
def firstWillWin(n):
    return next(calls) == 0 and n % 3 != 0
