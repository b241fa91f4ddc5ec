class Solution:
    def firstWillWin(self, n):
        kept = []
        while True:
            kept.append([n] * 1000)
