// expect: by zero
bool firstWillWin(int n) {
    volatile int zero = 0;
    return n / zero;
}
