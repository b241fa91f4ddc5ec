// problem: game-of-stones
int main() {
    if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);
    int t, n; cin >> t; while (t--) { cin >> n; cout << (n % 7 > 1 ? "First" : "Second") << "\n"; }
}
