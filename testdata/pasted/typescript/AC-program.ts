// problem: game-of-stones
import * as fs from "fs";
const heaps: number[] = fs.readFileSync(0, "utf8").trim().split("\n").slice(1).map(Number);
for (const n of heaps) console.log(n % 7 < 2 ? "Second" : "First");
