// Takes the larger end: the greedy trap.
// Editorial: Taking the larger end
class Solution {
    public boolean firstWillWin(int[] values) {
        int lead = 0;
        for (int i = 0, j = values.length - 1, sign = 1; i <= j; sign = -sign) {
            lead += sign * (values[i] >= values[j] ? values[i++] : values[j--]);
        }
        return lead > 0;
    }
}
