// expect: (line 4)
bool firstWillWin(int n) {
    int taken = 0;
    while (taken < n) {}
    return n % 3 != 0;
}
