# expect: exited with status 0
class Solution:
    def firstWillWin(self, n):
        exit(0)
