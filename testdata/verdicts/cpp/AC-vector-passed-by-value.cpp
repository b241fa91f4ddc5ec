// problem: stone-game
class Solution { public:
    int dp[501][501];
    int f(vector<int> p,int i,int j){ if(i>j) return 0; if(dp[i][j]!=-1) return dp[i][j]; return dp[i][j]=max(p[i]-f(p,i+1,j),p[j]-f(p,i,j-1)); }
    bool stoneGame(vector<int>& p){ memset(dp,-1,sizeof dp); return f(p,0,p.size()-1)>0; }
};
