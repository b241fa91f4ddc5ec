// The best lead starts at 0, as if a player could pass.
// Editorial: Starting the best lead
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int[] lead = new int[stoneValue.length + 1];
        for (int i = stoneValue.length - 1; i >= 0; i--) {
            for (int k = 0, taken = 0; k < 3 && i + k < stoneValue.length; k++) {
                taken += stoneValue[i + k];
                lead[i] = Math.max(lead[i], taken - lead[i + k + 1]);
            }
        }
        return lead[0] == 0 ? "Tie" : lead[0] > 0 ? "Alice" : "Bob";
    }
}
