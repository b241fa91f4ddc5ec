// Tries both moves and remembers nothing: exponential time.
class Solution {
    public boolean firstWillWin(int[] values) {
        return lead(values, 0) > 0;
    }

    private int lead(int[] values, int i) {
        if (i >= values.length - 1) {
            return i < values.length ? values[i] : 0;
        }
        return values[i] + Math.max(-lead(values, i + 1), values[i + 1] - lead(values, i + 2));
    }
}
