// problem: game-of-stones
process.stdin.on("data", async () => {
    null.length;
});
// expect: TypeError
// expect: (line 3)
