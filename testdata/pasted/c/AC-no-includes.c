bool firstWillWin(int n) {
    return fmax(n % 3, 0) > 0 && strlen("a") < INT_MAX;
}
