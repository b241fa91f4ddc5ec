function canWin(values: number[]): boolean { return true; }
// expect: There is no function firstWillWin(n: number): boolean.
