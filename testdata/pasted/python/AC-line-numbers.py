1 class Solution:
2     def firstWillWin(self, n):
3         return n % 3 != 0
