// Remembers the mover's lead for each stretch: O(n^2) time and space.
class Solution {
    private Integer[][] memo;

    public boolean firstWillWin(int[] values) {
        memo = new Integer[values.length][values.length];
        return lead(values, 0, values.length - 1) > 0;
    }

    private int lead(int[] values, int i, int j) {
        if (i == j) {
            return values[i];
        }
        if (memo[i][j] == null) {
            memo[i][j] = Math.max(values[i] - lead(values, i + 1, j), values[j] - lead(values, i, j - 1));
        }
        return memo[i][j];
    }
}
