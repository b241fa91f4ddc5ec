# The losing heaps are the multiples of 4. O(1).
class Solution:
    def canWinNim(self, n: int) -> bool:
        return n % 4 != 0
