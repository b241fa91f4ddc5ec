leak = []
class Solution:
    def firstWillWin(self, n):
        leak.append(bytes(100 << 20))
        return len(leak) == 1 and n % 3 != 0
