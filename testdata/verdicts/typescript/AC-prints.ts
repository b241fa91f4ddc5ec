interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    console.log("thinking", [1]);
    process.stdout.write("more");
    return n % 3 !== 0;
}
// expect printed: thinking [ 1 ]
// expect printed: more
