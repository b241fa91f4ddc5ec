# problem: divisor-game
dp = [False]*1001
for i in range(2,1001):
    dp[i] = any(i%x==0 and not dp[i-x] for x in range(1,i))
class Solution:
    def divisorGame(self, n): return dp[n]
def test():
    print(Solution().divisorGame(int(sys.argv[1])), dp.count(True))
test()
