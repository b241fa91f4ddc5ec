bool firstWillWin(int n) {
    volatile char* bytes = malloc(240 << 20);
    for (int i = 0; i < 240 << 20; i += 1 << 20) bytes[i] = 1;
    return n % 3 != 0;
}
