interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    const rest: string = n % 3;
    return rest !== 0;
}
