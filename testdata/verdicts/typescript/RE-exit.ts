interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    process.exit(3);
}
// expect: status 3
