class Solution:
    def firstWillWin(self, n):
        everything = bytes(255 << 20)
        return (n + everything[n]) % 3 != 0
