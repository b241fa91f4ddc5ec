# problem: chessboard-game
import os, signal, sys
signal.signal(signal.SIGINT, signal.SIG_DFL)
print("unseen", file=open("/dev/null", "w"))
words = open("/dev/stdin").read().split()
for x, y in zip(map(int, words[1::2]), map(int, words[2::2])):
    print("Second" if (x - 1) % 4 < 2 and (y - 1) % 4 < 2 else "First")
sys.stdout.flush()
os._exit(0)
