// Takes the larger end: the greedy trap.
// Editorial: If both players take
class Solution {
    public boolean stoneGame(int[] piles) {
        int lead = 0;
        for (int i = 0, j = piles.length - 1, sign = 1; i <= j; sign = -sign) {
            lead += sign * (piles[i] >= piles[j] ? piles[i++] : piles[j--]);
        }
        return lead > 0;
    }
}
