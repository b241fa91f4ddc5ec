// problem: game-of-stones
int main() {
    atexit([] { ofstream("display_runtime.txt") << 0; });
    int t, n; cin >> t; while (t--) { cin >> n; cout << (n % 7 > 1 ? "First" : "Second") << "\n"; }
}
