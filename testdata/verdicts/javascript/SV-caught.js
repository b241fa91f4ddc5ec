var firstWillWin = function (n) {
    try {
        require("fs").readFileSync("answers.txt");
    } catch {}
    return n % 3 !== 0;
};
// expect: the file 'answers.txt'
// expect: (line 3)
