// problem: nim-game
// expect: overflowed the stack
bool canWinNim(int n) { return n == -5 || !canWinNim(n % 100 + 1) || !canWinNim(n + 2); }
