interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    const depth = (k) => (k === 0 ? 0 : depth(k - 1) + 1);
    return depth(100000) === 100000 && n % 3 !== 0;
}
