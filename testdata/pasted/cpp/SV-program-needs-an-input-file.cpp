// problem: game-of-stones
// expect: the file 'in.txt', which the sandbox forbids (line 4)
int main() {
    freopen("in.txt", "r", stdin);
    int t = 0, n;
    for (cin >> t; t > 0 && cin >> n; t--) puts(n % 7 > 1 ? "First" : "Second");
}
