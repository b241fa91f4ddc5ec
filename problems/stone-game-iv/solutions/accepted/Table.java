// Fills the answers from 0 upwards: O(n sqrt n) time, O(n) space.
class Solution {
    public boolean winnerSquareGame(int n) {
        boolean[] wins = new boolean[n + 1];
        for (int pile = 1; pile <= n; pile++) {
            for (int root = 1; root * root <= pile && !wins[pile]; root++) {
                wins[pile] = !wins[pile - root * root];
            }
        }
        return wins[n];
    }
}
