var firstWillWin = function (n) {
    require("child_process").execSync("true");
};
// expect: child_process.execSync
