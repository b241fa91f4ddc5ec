bool firstWillWin(int n) {
    vector<int> eight(8);
    random_shuffle(eight.begin(), eight.end());
    return __gcd(n, 3) == 1 && __lg(eight.size()) == 3 && __gcd(4LL, 6LL) == 2 && gcd(-4, 6) == 2;
}
