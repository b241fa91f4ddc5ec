var firstWillWin = function (n) {
    for (;;) {
        try {
            n++;
        } catch {}
    }
};
