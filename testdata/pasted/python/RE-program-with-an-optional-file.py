# problem: game-of-stones
# expect: ZeroDivisionError
try:
    open("in.txt")
except OSError:
    print(int(input()) // 0)
