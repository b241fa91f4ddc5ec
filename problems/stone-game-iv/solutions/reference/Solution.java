// Each losing pile marks the piles a square above it as winning.
class Solution {
    public boolean winnerSquareGame(int n) {
        return sieve(n)[n];
    }

    static boolean[] sieve(int n) {
        boolean[] wins = new boolean[n + 1];
        for (int pile = 0; pile <= n; pile++) {
            for (int root = 1; !wins[pile] && pile + root * root <= n; root++) {
                wins[pile + root * root] = true;
            }
        }
        return wins;
    }
}
