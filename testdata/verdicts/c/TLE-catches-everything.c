bool firstWillWin(int n) {
    for (volatile int turns = 0;; turns++) {
    }
}
