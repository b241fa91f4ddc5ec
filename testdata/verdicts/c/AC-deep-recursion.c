int depth(int n) {
    volatile int room[8] = {n};
    return n == 0 ? 0 : depth(n - 1) + (room[0] == n);
}
bool firstWillWin(int n) {
    return depth(100000) == 100000 && n % 3 != 0;
}
