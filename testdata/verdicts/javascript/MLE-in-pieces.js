var firstWillWin = function (n) {
    const held = [];
    while (held.length < 1000) held.push(new Array(1 << 17).fill(n));
    return n % 3 !== 0;
};
