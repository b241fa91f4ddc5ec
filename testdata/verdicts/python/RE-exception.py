# expect: IndexError: index out of range (line 4)
class Solution:
    def firstWillWin(self, n):
        return heappop([])
