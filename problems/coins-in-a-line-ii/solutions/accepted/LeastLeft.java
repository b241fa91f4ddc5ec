// The mover gets whatever the opponent does not, so leaves the opponent least: O(n) time and space.
class Solution {
    public boolean firstWillWin(int[] values) {
        int[] total = new int[values.length + 2];
        int rest = 0;
        for (int i = values.length - 1; i >= 0; i--) {
            rest += values[i];
            total[i] = rest - Math.min(total[i + 1], total[i + 2]);
        }
        return 2 * total[0] > rest;
    }
}
