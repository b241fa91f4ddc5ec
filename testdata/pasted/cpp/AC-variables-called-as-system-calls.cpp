int open, write = 3, prctl[2];
bool firstWillWin(int n) { return (n + open + prctl[0]) % write != 0; }
