// A table of the mover's leads, from the right: O(n) time and space.
class Solution {
    public boolean firstWillWin(int[] values) {
        return lead(values) > 0;
    }

    static int lead(int[] values) {
        int n = values.length;
        int[] lead = new int[n + 1];
        lead[n - 1] = values[n - 1];
        for (int i = n - 2; i >= 0; i--) {
            lead[i] = values[i] + Math.max(-lead[i + 1], values[i + 1] - lead[i + 2]);
        }
        return lead[0];
    }
}
