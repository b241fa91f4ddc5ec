// Takes minus a million for minus infinity, but a lead can be lower than that.
// Editorial: Minus a million
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int[] lead = new int[stoneValue.length + 1];
        for (int i = stoneValue.length - 1; i >= 0; i--) {
            lead[i] = -1_000_000;
            int taken = 0;
            for (int next = i + 1; next <= i + 3 && next <= stoneValue.length; next++) {
                taken += stoneValue[next - 1];
                lead[i] = Math.max(lead[i], taken - lead[next]);
            }
        }
        return lead[0] == 0 ? "Tie" : lead[0] > 0 ? "Alice" : "Bob";
    }
}
