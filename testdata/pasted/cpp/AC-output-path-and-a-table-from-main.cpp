// problem: game-of-stones
#include <bits/stdc++.h>
using namespace std;
bool wins[101];
string gameOfStones(int n) { return wins[n] ? "First" : "Second"; }
int main() {
    for (int i = 0; i <= 100; i++) wins[i] = i % 7 >= 2;
    cout << "table ready\n";
    ofstream out(getenv("OUTPUT_PATH"));
    int t, n;
    for (cin >> t; t--;) { cin >> n; out << gameOfStones(n) << "\n"; }
}
