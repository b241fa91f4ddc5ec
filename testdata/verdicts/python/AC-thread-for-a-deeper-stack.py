import resource, sys, threading
sys.setrecursionlimit(10**4)
threading.stack_size(1 << 29)
resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))
def count(k):
    return 0 if k == 0 else 1 + count(k - 1)
class Solution:
    def firstWillWin(self, n):
        out = []
        thread = threading.Thread(target=lambda: out.append(count(n)))
        thread.start()
        thread.join()
        return out[0] % 3 != 0
