// Both players take whatever sums highest now.
// Editorial: Taking whichever move
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int lead = 0;
        for (int i = 0, sign = 1; i < stoneValue.length; sign = -sign) {
            int best = Integer.MIN_VALUE;
            int end = Math.min(i + 3, stoneValue.length);
            for (int last = i, taken = 0; last < end; last++) {
                taken += stoneValue[last];
                if (taken > best) {
                    best = taken;
                    i = last + 1;
                }
            }
            lead += sign * best;
        }
        return lead == 0 ? "Tie" : lead > 0 ? "Alice" : "Bob";
    }
}
