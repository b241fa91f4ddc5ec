# problem: divisor-game
class Solution:
    win = [False]*1001
    def divisorGame(self, n): return self.win[n]
for i in range(2,1001):
    Solution.win[i] = any(i%x==0 and not Solution().divisorGame(i-x) for x in range(1,i))
