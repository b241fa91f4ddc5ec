// Tries every move and remembers nothing: exponential time.
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int lead = lead(stoneValue, 0);
        return lead == 0 ? "Tie" : lead > 0 ? "Alice" : "Bob";
    }

    private int lead(int[] stones, int i) {
        int best = i == stones.length ? 0 : Integer.MIN_VALUE;
        for (int k = 0, taken = 0; k < 3 && i + k < stones.length; k++) {
            taken += stones[i + k];
            best = Math.max(best, taken - lead(stones, i + k + 1));
        }
        return best;
    }
}
