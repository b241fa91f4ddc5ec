bool firstWillWin(int n) {
    volatile char* bytes = malloc(1 << 30);
    for (int i = 0; i < 1 << 30; i += 4096) bytes[i] = 1;
    return n % 3 != 0;
}
