// expect: Line 2: gametheory/nim.hpp is not available
#include <gametheory/nim.hpp>
class Solution {
public:
    bool firstWillWin(int n) {
        return gametheory::wins(n);
    }
};
