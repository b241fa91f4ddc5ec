// Keeps the mover's leads from the next two coins: O(n) time, O(1) space.
class Solution {
public:
    bool firstWillWin(vector<int>& values) {
        int one = values.back(), two = 0;
        for (int i = int(values.size()) - 2; i >= 0; i--) {
            two = exchange(one, values[i] + max(-one, values[i + 1] - two));
        }
        return one > 0;
    }
};
