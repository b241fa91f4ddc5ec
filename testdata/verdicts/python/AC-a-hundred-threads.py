import threading
def firstWillWin(n):
    gate = threading.Event()
    threads = [threading.Thread(target=gate.wait) for _ in range(100)]
    for one in threads: one.start()
    gate.set()
    for one in threads: one.join()
    return n % 3 != 0
