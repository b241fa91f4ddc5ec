// Alice can take all the odd piles or all the even ones, and one set is larger. O(1).
class Solution {
public:
    bool stoneGame(vector<int>& piles) {
        return true;
    }
};
