const math = require("mathjs");
var firstWillWin = function (n) {
    return n % 3 !== 0;
};
// expect: Line 1: mathjs is not available
