# expect: Line 2: sortedcontainers is not available
from sortedcontainers import SortedList
class Solution:
    def firstWillWin(self, n):
        return SortedList([n])[0] % 3 != 0
