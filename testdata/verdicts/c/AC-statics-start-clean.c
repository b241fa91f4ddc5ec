int total;
bool firstWillWin(int n) {
    static int calls;
    return ++calls == 1 && ++total == 1 && n % 3 != 0;
}
