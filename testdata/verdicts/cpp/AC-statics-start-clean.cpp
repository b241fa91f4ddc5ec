static int calls;
static int barely_touched[200000000];
class Solution {
public:
    bool firstWillWin(int n) {
        char* volatile leak = new char[250 << 20];
        leak[n] = 1;
        return ++calls == 1 && ++barely_touched[n] == 1 && n % 3 != 0;
    }
};
