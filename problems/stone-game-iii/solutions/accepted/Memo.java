// Remembers the mover's lead from each stone on: O(n) time and space, and n calls deep.
class Solution {
    private Integer[] memo;

    public String stoneGameIII(int[] stoneValue) {
        memo = new Integer[stoneValue.length];
        int lead = lead(stoneValue, 0);
        return lead == 0 ? "Tie" : lead > 0 ? "Alice" : "Bob";
    }

    private int lead(int[] stones, int i) {
        if (i == stones.length) {
            return 0;
        }
        if (memo[i] == null) {
            int best = Integer.MIN_VALUE;
            int taken = 0;
            for (int k = 0; k < 3 && i + k < stones.length; k++) {
                taken += stones[i + k];
                best = Math.max(best, taken - lead(stones, i + k + 1));
            }
            memo[i] = best;
        }
        return memo[i];
    }
}
