# problem: nim-game
while True:
    pass
def canWinNim(n):
    return n % 4 != 0
