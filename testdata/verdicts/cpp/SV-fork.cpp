// expect: which the sandbox forbids
#include <unistd.h>
class Solution {
public:
    bool firstWillWin(int n) {
        if (fork() == 0) _exit(0);
        return n % 3 != 0;
    }
};
