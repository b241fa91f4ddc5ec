// Both players always take the largest square.
// Editorial: Always removing the largest
class Solution {
    public boolean winnerSquareGame(int n) {
        int root = (int) Math.sqrt(n);
        return n > 0 && !winnerSquareGame(n - root * root);
    }
}
