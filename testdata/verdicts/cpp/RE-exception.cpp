// expect: std::out_of_range
class Solution {
public:
    bool firstWillWin(int n) {
        return map<int, bool>().at(n);
    }
};
