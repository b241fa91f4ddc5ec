class Solution {
public:
    bool firstWillWin(int n) {
        volatile char* table = (char*)malloc(1000000000 + n);
        table[n] = 1;
        return table[n];
    }
};
