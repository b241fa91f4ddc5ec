# expect: os.fork, which the sandbox forbids (line 6)
import os
class Solution:
    def firstWillWin(self, n):
        try:
            os.fork()
        except BaseException:
            pass
        return n % 3 != 0
