interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    n % 3 !== 0;
}
// expect: Is a return missing?
