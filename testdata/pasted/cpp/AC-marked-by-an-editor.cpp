// expect note: Judged lines 5 to 8 alone
#include "my_tool/harness.h"
using namespace std;
// @lc code=start
class Solution {
public:
    bool firstWillWin(int n) { return n % 3; }
};
// @lc code=end
int main() { harness::check(Solution().firstWillWin(4), true); }
