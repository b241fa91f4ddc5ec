bool firstWillWin(int n) {
    volatile int table[3] = {0};
    return table[n + 3];
}
// expect: out of range
// expect: (line 3)
