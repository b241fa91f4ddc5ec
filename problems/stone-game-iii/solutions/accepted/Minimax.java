// Minimax on the first player's lead, with a table for each player's turn: O(n) time and space.
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int n = stoneValue.length;
        int[] first = new int[n + 1];
        int[] second = new int[n + 1];
        for (int i = n - 1; i >= 0; i--) {
            first[i] = Integer.MIN_VALUE;
            second[i] = Integer.MAX_VALUE;
            for (int next = i + 1, taken = 0; next <= i + 3 && next <= n; next++) {
                taken += stoneValue[next - 1];
                first[i] = Math.max(first[i], second[next] + taken);
                second[i] = Math.min(second[i], first[next] - taken);
            }
        }
        return first[0] == 0 ? "Tie" : first[0] > 0 ? "Alice" : "Bob";
    }
}
