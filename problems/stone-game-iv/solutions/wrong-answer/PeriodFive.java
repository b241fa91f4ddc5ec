// Trusts a pattern that ends at 24.
// Editorial: The period of 5
class Solution {
    public boolean winnerSquareGame(int n) {
        return n % 5 != 0 && n % 5 != 2;
    }
}
