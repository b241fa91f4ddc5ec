// expect: slept or waited (line 5)
class Solution {
public:
    bool firstWillWin(int n) {
        this_thread::sleep_for(30s);
        return n % 3 != 0;
    }
};
