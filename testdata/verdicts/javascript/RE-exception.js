var firstWillWin = function (n) {
    const table = [];
    return table[n].wins;
};
// expect: threw TypeError
// expect: (line 3)
// expect: in firstWillWin
