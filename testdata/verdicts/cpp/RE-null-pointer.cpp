// expect: segmentation fault
// expect: (line 7)
int* volatile nothing;
class Solution {
public:
    bool firstWillWin(int n) {
        return *nothing > n;
    }
};
