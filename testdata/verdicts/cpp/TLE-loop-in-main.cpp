// problem: game-of-stones
int main() {
    int t = 0;
    cin >> t;
    for (;;) {}
}
