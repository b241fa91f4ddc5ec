// problem: game-of-stones
const lines = [];
require("readline").createInterface({ input: process.stdin }).on("line", (line) => lines.push(line)).on("close", () => {
    for (const n of lines.slice(1)) console.log(n % 7 < 2 ? "Second" : "First");
    process.exit(0);
    console.log("never");
});
