# problem: chessboard-game
import sys, threading, time
def main():
    time.sleep(0.02)
    for _ in range(int(input())):
        x, y = map(int, input().split())
        print("Second" if (x - 1) % 4 < 2 and (y - 1) % 4 < 2 else "First")
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
while threading.active_count() > 1:
    time.sleep(0.001)
