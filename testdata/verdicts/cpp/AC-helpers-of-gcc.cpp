bool firstWillWin(int n) {
    return __gcd(n, 3) == 1 && __lg(8) == 3 && __gcd(4LL, 6LL) == 2;
}
