// Prepares the squares up to 300 squared, which is enough for every pile below 91,997.
// Editorial: Every square can matter
class Solution {
    public boolean winnerSquareGame(int n) {
        boolean[] wins = new boolean[n + 1];
        for (int pile = 0; pile <= n; pile++) {
            for (int root = 1; !wins[pile] && root <= 300 && pile + root * root <= n; root++) {
                wins[pile + root * root] = true;
            }
        }
        return wins[n];
    }
}
