var firstWillWin = function (n) {
    return _.sum([n % 3, 0]) !== 0 && require("lodash").range(2) instanceof Array;
};
