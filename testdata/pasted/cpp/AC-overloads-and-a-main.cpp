bool firstWillWin(int n, int period) { return n % period != 0; }
bool firstWillWin(vector<int> rest) { return firstWillWin(rest[0], 3); }
int firstWillWin(int n) { return firstWillWin(vector<int>{n}); }
int main() {
    freopen("input.txt", "r", stdin);
    cout << firstWillWin(4) << endl;
    system("pause");
}
