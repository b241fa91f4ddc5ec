interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    return new Set([n]);
}
// expect: a value of type Set
