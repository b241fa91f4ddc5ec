import assert from "node:assert";
export default function firstWillWin(n) {
    assert(n >= 0);
    return n % 3 !== 0;
}
