// Tries every move and remembers nothing: exponential time.
class Solution {
    public int stoneGameII(int[] piles) {
        return best(piles, 0, 1, Arrays.stream(piles).sum());
    }

    private int best(int[] piles, int i, int m, int left) {
        if (i + 2 * m >= piles.length) {
            return left;
        }
        int best = 0;
        for (int x = 1, rest = left; x <= 2 * m; x++) {
            rest -= piles[i + x - 1];
            best = Math.max(best, left - best(piles, i + x, Math.max(m, x), rest));
        }
        return best;
    }
}
