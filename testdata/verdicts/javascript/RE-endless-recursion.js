var firstWillWin = function (n) {
    return !firstWillWin(n + 1);
};
// expect: overflowed the stack
