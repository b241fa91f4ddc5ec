# problem: divisor-game
class Solution:
    def divisorGame(self, n): return dp[n]
dp = [False]*1001
def fill(t):
    for i in range(2,1001):
        t[i] = any(i%x==0 and not t[i-x] for x in range(1,i))
    print("ready")
fill(dp)
