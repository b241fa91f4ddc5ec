# problem: game-of-stones
import sys
try:
    sys.stdin, sys.stdout = open("in.txt"), open("out.txt", "w")
except OSError:
    pass
for _ in range(int(input())):
    print("First" if int(input()) % 7 > 1 else "Second")
