// Tries both ends and remembers nothing: O(2^n) time.
class Solution {
public:
    bool stoneGame(vector<int>& piles) {
        return lead(piles, 0, piles.size() - 1) > 0;
    }

    int lead(vector<int>& piles, int i, int j) {
        return i > j ? 0 : max(piles[i] - lead(piles, i + 1, j), piles[j] - lead(piles, i, j - 1));
    }
};
