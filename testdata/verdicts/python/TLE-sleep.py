# problem: nim-game
# expect: slept or waited (line 5)
import time
def canWinNim(n):
    time.sleep(30)
