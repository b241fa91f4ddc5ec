bool firstWillWin(int n) {
    return n % 3 !=;
}
// expect: Line 2
