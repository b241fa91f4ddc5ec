# expect note: Judged Solution. To judge Attempt
class Attempt:
    def firstWillWin(self, n):
        return True
class Solution:
    def firstWillWin(self, n):
        return False
class Solution:
    def firstWillWin(self, n):
        return n % 3 != 0
