bool firstWillWin(int* values, int valuesSize) { return true; }
// expect: There is no function bool firstWillWin(int n).
// expect: Found:    bool firstWillWin(int* values, int valuesSize)
