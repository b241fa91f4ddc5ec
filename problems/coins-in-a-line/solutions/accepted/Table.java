// Fills the answers from 0 upwards: O(n) time and space.
class Solution {
    public boolean firstWillWin(int n) {
        boolean[] wins = new boolean[n + 1];
        for (int i = 1; i <= n; i++) {
            wins[i] = !wins[i - 1] || (i >= 2 && !wins[i - 2]);
        }
        return wins[n];
    }
}
