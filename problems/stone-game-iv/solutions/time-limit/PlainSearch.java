// Tries every square and remembers nothing.
class Solution {
    public boolean winnerSquareGame(int n) {
        for (int root = 1; root * root <= n; root++) {
            if (!winnerSquareGame(n - root * root)) {
                return true;
            }
        }
        return false;
    }
}
