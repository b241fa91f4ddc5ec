# problem: nim-game
# expect: slept
import time
def canWinNim(n):
    time.sleep(30)
