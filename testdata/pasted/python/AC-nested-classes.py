# expect note: Judged Solution.Solution1
class Solution:
    class Solution1:
        def firstWillWin(self, n):
            return n % 3 != 0
    class Solution2:
        def firstWillWin(self, n):
            return True
