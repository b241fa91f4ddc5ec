bool firstWillWin(int n) {
    return true;
}
