var firstWillWin = function (n) {
    n % 3 !== 0;
};
// expect: Is a return missing?
