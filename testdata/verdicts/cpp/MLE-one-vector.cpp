class Solution {
public:
    bool firstWillWin(int n) {
        vector<long long> table(100000000 + n, 1);
        return table[table.size() / n];
    }
};
