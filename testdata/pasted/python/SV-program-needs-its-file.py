# problem: game-of-stones
# expect: the file 'in.txt', which the sandbox forbids (line 4)
import sys
sys.stdin = open("in.txt")
for _ in range(int(input())):
    print("First" if int(input()) % 7 > 1 else "Second")
