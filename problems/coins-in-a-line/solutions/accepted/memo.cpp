// Search that remembers: O(n) time and space, and n calls deep.
class Solution {
public:
    bool firstWillWin(int n) {
        if (n <= 2) return n > 0;
        if (!memo.count(n)) memo[n] = !firstWillWin(n - 1) || !firstWillWin(n - 2);
        return memo[n];
    }

private:
    unordered_map<int, bool> memo;
};
