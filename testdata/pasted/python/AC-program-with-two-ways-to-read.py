# problem: chessboard-game
for _ in range(int(input())):
    x, y = map(int, stdin.readline().split())
    stdout.write("Second" if (x - 1) % 4 < 2 and (y - 1) % 4 < 2 else "First")
    print()
