// Search that remembers: O(n sqrt n) time, O(n) space, and n calls deep.
class Solution {
    private final Boolean[] memo = new Boolean[100_001];

    public boolean winnerSquareGame(int n) {
        if (memo[n] == null) {
            boolean wins = false;
            for (int root = 1; root * root <= n && !wins; root++) {
                wins = !winnerSquareGame(n - root * root);
            }
            memo[n] = wins;
        }
        return memo[n];
    }
}
