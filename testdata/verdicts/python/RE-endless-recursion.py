# problem: nim-game
# expect: overflowed the stack
class Solution:
    def canWinNim(self, n):
        return not self.canWinNim(n + 1)
