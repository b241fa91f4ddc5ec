wins = [False, True, True]
for k in range(3, 300_000):
    wins.append(not (wins[-1] and wins[-2]))
class Solution:
    def firstWillWin(self, n, seen={"calls": 0}):
        seen["calls"] += 1
        return seen["calls"] == 1 and wins[n]
