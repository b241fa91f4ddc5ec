interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    return n % % 3;
}
// expect: Line 5
