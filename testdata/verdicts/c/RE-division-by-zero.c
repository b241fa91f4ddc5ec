bool firstWillWin(int n) {
    volatile int zero = 0;
    return n / zero;
}
// expect: zero
// expect: (line 3)
