# Remembers only the losing positions, so a winning one is searched again up to its first good move.
class Solution:
    def canIWin(self, maxChoosableInteger, desiredTotal):
        lost = set()

        def wins(used, needed):
            if used in lost:
                return False
            for k in range(1, maxChoosableInteger + 1):
                if not used >> k & 1 and (k >= needed or not wins(used | 1 << k, needed - k)):
                    return True
            lost.add(used)
            return False

        pool = maxChoosableInteger * (maxChoosableInteger + 1) // 2
        return pool >= desiredTotal and wins(0, desiredTotal)
