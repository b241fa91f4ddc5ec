#include <vector>
int count = 3, y1 = 0;
class Solution {
public:
    bool firstWillWin(int n) {
        return n % count != y1;
    }
};
