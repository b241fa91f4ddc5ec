var firstWillWin = function (n) {
    process.exit(3);
};
// expect: status 3
