bool firstWillWin(char* n) { return true; }
// expect: There is no function
