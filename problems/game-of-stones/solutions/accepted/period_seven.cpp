// The table repeats every seven stones. O(1).
class Solution {
public:
    string gameOfStones(int n) {
        return n % 7 < 2 ? "Second" : "First";
    }
};
