// problem: coins-in-a-line-ii
// expect: out of range (line 11)
class Solution {
public:
    bool firstWillWin(vector<int>& values) {
        int n = values.size();
        vector<int> lead(n + 1);
        lead[n - 1] = values[n - 1];
        for (int i = n - 2; i >= 0; i--) {
            int one = values[i] - lead[i + 1];
            int two = values[i] + values[i + 1] - lead[i + 3];
            lead[i] = max(one, two);
        }
        return lead[0] > 0;
    }
};
