interface Unused {
    n: number;
}
function firstWillWin(n: number): boolean {
    for (;;) {
        try {
            n++;
        } catch {}
    }
}
