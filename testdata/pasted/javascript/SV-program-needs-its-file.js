// problem: game-of-stones
console.log(require("fs").readFileSync("input.txt", "utf8"));
// expect: the file 'input.txt'
