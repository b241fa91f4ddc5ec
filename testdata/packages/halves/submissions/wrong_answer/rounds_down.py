import sys
for line in sys.stdin:
    print("half", int(line) // 2)
