interface Unused {
    n: number;
}
const enum Rest { None }
namespace Rule {
    export const rest = (n: number): number => n % 3;
}
function firstWillWin(n: number): boolean {
    return Rule.rest(n) !== Rest.None;
}
