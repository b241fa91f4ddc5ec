var firstWillWin = function (n) {
    for (;;) console.log("x".repeat(600));
};
