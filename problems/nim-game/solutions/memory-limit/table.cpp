// One byte for each heap: O(n) time and space.
class Solution {
public:
    bool canWinNim(int n) {
        vector<char> wins(n + 1);
        for (int i = 1; i <= n; i++) wins[i] = i <= 3 || !wins[i - 1] || !wins[i - 2] || !wins[i - 3];
        return wins[n];
    }
};
