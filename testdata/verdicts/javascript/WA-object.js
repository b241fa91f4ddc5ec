var firstWillWin = function (n) {
    return new Set([n]);
};
// expect: a value of type Set
