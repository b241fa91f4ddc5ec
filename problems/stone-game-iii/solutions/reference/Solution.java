// A table of the mover's leads, from the right: O(n) time and space.
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int lead = lead(stoneValue);
        return lead > 0 ? "Alice" : lead < 0 ? "Bob" : "Tie";
    }

    static int lead(int[] stones) {
        int[] lead = new int[stones.length + 1];
        for (int i = stones.length - 1; i >= 0; i--) {
            lead[i] = Integer.MIN_VALUE;
            for (int last = i, taken = 0; last < Math.min(i + 3, stones.length); last++) {
                taken += stones[last];
                lead[i] = Math.max(lead[i], taken - lead[last + 1]);
            }
        }
        return lead[0];
    }
}
