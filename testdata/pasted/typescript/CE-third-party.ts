interface Unused {
    n: number;
}
import { mod } from "mathjs";
function firstWillWin(n: number): boolean {
    return mod(n, 3) !== 0;
}
// expect: Line 4: mathjs is not available
