# problem: nim-game
import timeit
class Solution:
    def canWinNim(self, n): return n % 4 != 0
t = timeit.timeit("Solution().canWinNim(4)", setup="from __main__ import Solution", number=10)
print(t)
