class Solution {
public:
    bool firstWillWin(int n) {
        int wins[n + 3];
        unordered_map<int, vector<string>> unused;
        for (int i = 0; i <= n; i++) wins[i] = i % 3 != 0;
        return wins[n];
    }
};
