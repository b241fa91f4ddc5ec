# expect: returned None; expected false. Is a return missing?
class Solution:
    def firstWillWin(self, n):
        n % 3 != 0
