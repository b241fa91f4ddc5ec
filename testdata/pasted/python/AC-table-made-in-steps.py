# problem: divisor-game
def build(n):
    dp = [False]*(n+1)
    for i in range(2,n+1):
        dp[i] = any(i%x==0 and not dp[i-x] for x in range(1,i))
    print("built")
    return dp
t = build(1000)
LOSE = set()
for i in range(1001):
    if not t[i]: LOSE.add(i)
class Solution:
    def divisorGame(self, n): return n not in LOSE
