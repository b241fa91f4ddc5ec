// Greedy play that weighs each move against the two coins that it offers.
// Editorial: Looking one reply ahead
class Solution {
    public boolean firstWillWin(int[] values) {
        int[] padded = Arrays.copyOf(values, values.length + 4);
        int lead = 0;
        for (int i = 0, sign = 1; i < values.length; sign = -sign) {
            boolean two = 2 * padded[i + 1] >= padded[i + 3];
            lead += sign * (two ? padded[i++] + padded[i++] : padded[i++]);
        }
        return lead > 0;
    }
}
