# problem: game-of-stones
# expect printed: table ready
import os
def gameOfStones(n):
    return "First" if wins[n] else "Second"
if __name__ == "__main__":
    wins = [i % 7 >= 2 for i in range(101)]
    print("table ready")
    out = open(os.environ["OUTPUT_PATH"], "w")
    for _ in range(int(input())):
        out.write(gameOfStones(int(input())) + "\n")
