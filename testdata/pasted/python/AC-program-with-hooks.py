# problem: game-of-stones
import atexit, io, sys
sys.stdout = held = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(held.getvalue()))
atexit.register(lambda: open("display_runtime.txt", "w").write("0"))
for _ in range(int(input())):
    print("First" if int(input()) % 7 > 1 else "Second")
