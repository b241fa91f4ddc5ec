// The mover gets whatever the opponent does not, so leaves the opponent least: O(n^2) time, O(n) space.
class Solution {
    public boolean firstWillWin(int[] values) {
        int[] total = values.clone();
        int sum = 0;
        for (int i = values.length - 1; i >= 0; i--) {
            sum = values[i];
            for (int j = i + 1; j < values.length; j++) {
                sum += values[j];
                total[j] = sum - Math.min(total[j], total[j - 1]);
            }
        }
        return 2 * total[values.length - 1] > sum;
    }
}
