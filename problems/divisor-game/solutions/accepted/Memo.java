// Search that remembers: O(n^2) time, O(n) space.
class Solution {
    private final Boolean[] memo = new Boolean[1001];

    public boolean divisorGame(int n) {
        if (memo[n] == null) {
            boolean wins = false;
            for (int x = 1; x < n && !wins; x++) {
                wins = n % x == 0 && !divisorGame(n - x);
            }
            memo[n] = wins;
        }
        return memo[n];
    }
}
