class Solution {
public:
    bool firstWillWin(int n) {
        for (int number = 1; number < 32; number++) signal(number, SIG_IGN);
        for (volatile int i = n;; i = i | 1) {}
    }
};
