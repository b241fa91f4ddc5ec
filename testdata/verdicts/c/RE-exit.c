bool firstWillWin(int n) {
    exit(3);
}
// expect: status 3
