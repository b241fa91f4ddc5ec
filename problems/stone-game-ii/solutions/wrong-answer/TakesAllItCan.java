// Both players always take 2M piles.
// Editorial: Taking as many piles
class Solution {
    public int stoneGameII(int[] piles) {
        int total = 0;
        for (int i = 0, x = 2, turn = 0; i < piles.length; i += x, x *= 2, turn++) {
            total += turn % 2 == 0
                    ? Arrays.stream(piles, i, Math.min(i + x, piles.length)).sum()
                    : 0;
        }
        return total;
    }
}
