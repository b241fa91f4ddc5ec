var firstWillWin = function (n) {
    const held = Array.from({ length: 30 }, () => new Array(1 << 20).fill(n));
    return held[29][0] % 3 !== 0;
};
