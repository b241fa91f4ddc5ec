bool firstWillWin(int n) {
    return !firstWillWin(n + 1);
}
// expect: overflowed the stack
