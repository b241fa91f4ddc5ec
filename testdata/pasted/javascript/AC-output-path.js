// problem: game-of-stones
let input = "";
process.stdin.resume();
process.stdin.setEncoding("utf-8");
process.stdin.on("data", (chunk) => (input += chunk));
process.stdin.on("end", async () => {
    const out = require("fs").createWriteStream(process.env.OUTPUT_PATH);
    await new Promise((resume) => setTimeout(resume, 1));
    for (const n of input.trim().split("\n").slice(1)) out.write((n % 7 < 2 ? "Second" : "First") + "\n");
    out.end();
});
