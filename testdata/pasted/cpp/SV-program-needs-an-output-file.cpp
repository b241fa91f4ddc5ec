// problem: game-of-stones
// expect: the file 'out.txt'
int main() {
    ofstream out("out.txt");
    int t, n; cin >> t; while (t--) { cin >> n; out << (n % 7 > 1 ? "First" : "Second") << "\n"; }
}
