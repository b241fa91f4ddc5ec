// Tries both ends and remembers nothing: O(2^n) time.
class Solution {
    public boolean firstWillWin(int[] values) {
        return lead(values, 0, values.length - 1) > 0;
    }

    private int lead(int[] values, int i, int j) {
        return i > j ? 0 : Math.max(values[i] - lead(values, i + 1, j), values[j] - lead(values, i, j - 1));
    }
}
