def firstWillWin(n):
    return int(n % 3 != 0)
