// problem: game-of-stones
const [, ...heaps] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
for (const n of heaps) console.log(n % 7 < 2 ? "Second" : "First");
