// An interval table, one length at a time: O(n^2) time, O(n) space.
class Solution {
    public boolean firstWillWin(int[] values) {
        return lead(values) > 0;
    }

    static int lead(int[] values) {
        int[] lead = values.clone();
        for (int span = 1; span < values.length; span++) {
            for (int i = 0; i + span < values.length; i++) {
                lead[i] = Math.max(values[i] - lead[i + 1], values[i + span] - lead[i]);
            }
        }
        return lead[0];
    }
}
