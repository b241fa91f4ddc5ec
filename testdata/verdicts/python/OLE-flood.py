# problem: nim-game
def canWinNim(n):
    while True:
        print(n)
