int gameOfStones2;
bool firstWillWin(int n) {
    if (n % 3 != 0) return false;
}
// expect note: ends at line 4 can end without a return
