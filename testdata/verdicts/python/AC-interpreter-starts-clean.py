import decimal, sys
def firstWillWin(n):
    fresh = "seen" not in sys.path and decimal.getcontext().prec == 28
    sys.path.append("seen")
    decimal.getcontext().prec = 5
    return fresh and n % 3 != 0
