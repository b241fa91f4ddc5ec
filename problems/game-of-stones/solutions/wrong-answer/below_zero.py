# Takes more stones than there are, and Python reads from the end of the list.
# Editorial: A move that takes more stones
class Solution:
    def gameOfStones(self, n: int) -> str:
        wins = [False] * (n + 5)
        for i in range(1, n + 1):
            wins[i] = not (wins[i - 5] and wins[i - 3] and wins[i - 2])
        return "First" if wins[n] else "Second"
