function canWin(values) { return true; }
// expect: There is no function firstWillWin(n).
// expect: Found:    canWin(values)
