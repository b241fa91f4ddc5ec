# problem: chessboard-game
import sys
with open(0) as source, open(1, "w") as sink:
    for _ in range(int(source.readline())):
        x, y = map(int, source.readline().split())
        sink.write("Second\n" if (x - 1) % 4 < 2 and (y - 1) % 4 < 2 else "First\n")
