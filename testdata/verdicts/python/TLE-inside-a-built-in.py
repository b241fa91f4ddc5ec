# problem: nim-game
# expect: (line 4)
def canWinNim(n):
    return sum(range(10**13)) % 4 != 0
