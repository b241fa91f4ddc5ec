bool firstWillWin(int n) {
    printf("thinking");
    return n % 3 != 0;
}
// expect printed: thinking
