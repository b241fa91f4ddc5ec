// problem: stone-game-ii
// expect: without a return
class Solution { public:
    int dp[101][201]={};
    int f(vector<int>& p,int i,int m){ if(i>=p.size()) return 0; if(dp[i][m]) return dp[i][m]; int s=accumulate(p.begin()+i,p.end(),0),b=0;
      for(int x=1;x<=2*m&&i+x<=p.size();x++) b=max(b,s-f(p,i+x,max(m,x))); dp[i][m]=b;}
    int stoneGameII(vector<int>& p){ return f(p,0,1);}
};
