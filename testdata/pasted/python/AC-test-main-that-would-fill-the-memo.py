# problem: stone-game-ii
memo = {}
def f(p,i,m):
    if i>=len(p): return 0
    if (i,m) not in memo:
        memo[i,m]=max(sum(p[i:])-f(p,i+x,max(m,x)) for x in range(1,2*m+1))
    return memo[i,m]
class Solution:
    def stoneGameII(self, p):
        return f(p,0,1)
def main():
    for t in [[2,7,9,4,4],[1,2,3,4,5,100]]:
        memo.clear()
        print(Solution().stoneGameII(t))
main()
