var firstWillWin = function (n) {
    return new Int32Array(1 << 28).fill(n)[0] > 0;
};
