// Both players always take two coins.
// Editorial: Always taking two coins
class Solution {
    public boolean firstWillWin(int[] values) {
        int lead = 0;
        for (int i = 0; i < values.length; i++) {
            lead += i % 4 < 2 ? values[i] : -values[i];
        }
        return lead > 0;
    }
}
