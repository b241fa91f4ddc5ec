// expect: static arrays
int wins[1000000000];
bool firstWillWin(int n) {
    for (int i = 1; i <= n; i++) wins[i] = i < 3 || !wins[i - 1] || !wins[i - 2];
    return wins[n];
}
