// Allows x = n.
// Editorial: Allowing x = n
class Solution {
    public boolean divisorGame(int n) {
        boolean[] wins = new boolean[n + 1];
        for (int i = 1; i <= n; i++) {
            for (int x = 1; x <= i; x++) {
                wins[i] |= i % x == 0 && !wins[i - x];
            }
        }
        return wins[n];
    }
}
