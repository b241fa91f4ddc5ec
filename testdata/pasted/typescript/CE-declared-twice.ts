interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    let rest = 1;
    let rest = 2;
    return n % 3 !== 0;
}
// expect: Line 6: 
// expect: already been declared
