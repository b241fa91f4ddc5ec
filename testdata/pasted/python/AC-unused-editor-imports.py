import numpy as np
from helpers.nodes import *
class Solution:
    def firstWillWin(self, n):
        if n < 0:
            return xrange(n)
        return n % 3 != 0
