interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    return !firstWillWin(n + 1);
}
// expect: overflowed the stack
