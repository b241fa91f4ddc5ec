# class: Solution2
class Solution:
    def firstWillWin(self, n):
        return True
class Solution2(Solution):
    def firstWillWin(self, n):
        return n % 3 != 0
