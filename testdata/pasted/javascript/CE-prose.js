Here is my solution to the problem
var firstWillWin = function (n) {
    return n % 3 !== 0;
};
// expect: Line 1 is not code
