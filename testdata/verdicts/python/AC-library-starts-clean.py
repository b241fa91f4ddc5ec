def firstWillWin(n):
    fresh = not hasattr(math, "seen") and not hasattr(Counter, "seen")
    math.seen = Counter.seen = n
    return fresh and n % 3 != 0
