// A table of the mover's leads, from the right: O(n) time and space.
class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        int n = stoneValue.size();
        vector<int> lead(n + 1, INT_MIN);
        lead[n] = 0;
        for (int i = n - 1; i >= 0; i--) {
            for (int last = i, taken = 0; last < min(i + 3, n); last++) {
                taken += stoneValue[last];
                lead[i] = max(lead[i], taken - lead[last + 1]);
            }
        }
        return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
    }
};
