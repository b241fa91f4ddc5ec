bool firstWillWin(int n) {
    return n % 3 != 0;
}
int main(void) {
    printf("%d", firstWillWin(4));
    return 1;
}
