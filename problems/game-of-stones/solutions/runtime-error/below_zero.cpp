// Takes more stones than there are.
class Solution {
public:
    string gameOfStones(int n) {
        vector<int> wins(n + 1);
        for (int i = 2; i <= n; i++) wins[i] = !wins[i - 5] || !wins[i - 3] || !wins[i - 2];
        return wins[n] ? "First" : "Second";
    }
};
