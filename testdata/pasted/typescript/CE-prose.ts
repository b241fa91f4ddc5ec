Here is my solution to the problem
interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    return n % 3 !== 0;
}
// expect: Line 1 is not code
