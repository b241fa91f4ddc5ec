var firstWillWin = function (n) {
    return n % % 3;
};
// expect: Line 2
