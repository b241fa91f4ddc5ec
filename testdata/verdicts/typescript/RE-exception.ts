interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    const table = [];
    return table[n].wins;
}
// expect: threw TypeError
// expect: (line 6)
// expect: in firstWillWin
