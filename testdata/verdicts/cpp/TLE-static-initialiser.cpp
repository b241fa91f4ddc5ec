static int spin = [] { for (volatile int i = 1; i; i = i | 1) {} return 0; }();
class Solution {
public:
    bool firstWillWin(int n) {
        return n % 3 != spin;
    }
};
