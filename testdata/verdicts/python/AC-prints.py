# expect printed: looking at 3
class Solution:
    def firstWillWin(self, n):
        print("looking at", n, end="")
        return n % 3 != 0
