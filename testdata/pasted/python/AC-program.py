# problem: chessboard-game
for _ in range(int(input())):
    x, y = map(int, input().split())
    print("Second" if (x - 1) % 4 < 2 and (y - 1) % 4 < 2 else "First")
