// problem: stone-game-ii
function stoneGameII(piles) {
    const left = (i) => _.sum(piles.slice(i));
    const best = _.memoize((i, m) => left(i) - (i + 2 * m >= piles.length ? 0 : _.min(_.range(1, 2 * m + 1).map((x) => best(i + x, Math.max(m, x))))), (i, m) => i * 999 + m);
    return String(best(0, 1));
}
