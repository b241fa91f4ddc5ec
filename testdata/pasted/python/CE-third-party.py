# expect: Line 2: numpy is not available
import numpy
class Solution:
    def firstWillWin(self, n):
        return numpy.mod(n, 3) != 0
