// An interval table, one length at a time: O(n^2) time, O(n) space.
class Solution {
public:
    bool firstWillWin(vector<int>& values) {
        int n = values.size();
        vector<int> lead = values;
        for (int span = 1; span < n; span++) {
            for (int i = 0; i + span < n; i++) lead[i] = max(values[i] - lead[i + 1], values[i + span] - lead[i]);
        }
        return lead[0] > 0;
    }
};
