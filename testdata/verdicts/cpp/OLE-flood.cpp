// problem: nim-game
bool canWinNim(int n) { while (true) cout << n << endl; }
