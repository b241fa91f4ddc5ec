// expect: from
class Solution {
public:
    bool firstWillWin(int n) {
        return n |> wins();
    }
};
