# expect: limit of 256 threads
import threading
def firstWillWin(n):
    gate = threading.Event()
    threads = [threading.Thread(target=gate.wait) for _ in range(400)]
    for one in threads: one.start()
    gate.set()
    for one in threads: one.join()
    return n % 3 != 0
