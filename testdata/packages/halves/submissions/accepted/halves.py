import sys
for line in sys.stdin:
    print("HALF", int(line) / 2)
