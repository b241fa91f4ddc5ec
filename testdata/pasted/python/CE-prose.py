# expect: Line 5 is not code
class Solution:
    def firstWillWin(self, n):
        return n % 3 != 0
This runs in constant time.
