def count(n):
    return n % 3
add = 0
class Solution:
    def firstWillWin(self, n):
        return count(n) != add
