// problem: game-of-stones
import { createInterface } from "node:readline";
let isFirst = true;
for await (const n of createInterface({ input: process.stdin })) {
    if (!isFirst) console.log(n % 7 < 2 ? "Second" : "First");
    isFirst = false;
}
