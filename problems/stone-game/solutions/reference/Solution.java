// A rolling row of the mover's leads: O(n^2) time, O(n) space.
class Solution {
    public boolean stoneGame(int[] piles) {
        int[] lead = piles.clone();
        for (int i = piles.length - 2; i >= 0; i--) {
            for (int j = i + 1; j < piles.length; j++) {
                lead[j] = Math.max(piles[i] - lead[j], piles[j] - lead[j - 1]);
            }
        }
        return lead[piles.length - 1] > 0;
    }
}
