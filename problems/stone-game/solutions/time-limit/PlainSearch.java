// Tries both ends and remembers nothing: O(2^n) time.
class Solution {
    public boolean stoneGame(int[] piles) {
        return lead(piles, 0, piles.length - 1) > 0;
    }

    private int lead(int[] piles, int i, int j) {
        return i > j ? 0 : Math.max(piles[i] - lead(piles, i + 1, j), piles[j] - lead(piles, i, j - 1));
    }
}
