# problem: nim-game
def canWinNim(n):
    while True:
        try:
            while True:
                pass
        except BaseException:
            pass
