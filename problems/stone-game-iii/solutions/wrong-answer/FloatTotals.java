// Keeps the totals in floats, which lose odd numbers past 16,777,216.
// Editorial: A float has 24 bits
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        float[] best = new float[stoneValue.length + 1];
        float rest = 0;
        for (int i = stoneValue.length - 1; i >= 0; i--) {
            rest += stoneValue[i];
            best[i] = Float.NEGATIVE_INFINITY;
            for (int next = i + 1; next <= i + 3 && next <= stoneValue.length; next++) {
                best[i] = Math.max(best[i], rest - best[next]);
            }
        }
        return 2 * best[0] == rest ? "Tie" : 2 * best[0] > rest ? "Alice" : "Bob";
    }
}
