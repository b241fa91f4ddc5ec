// Leaves out the move of five.
// Editorial: Forgetting the move of five
class Solution {
    public String gameOfStones(int n) {
        boolean[] wins = new boolean[n + 1];
        for (int i = 2; i <= n; i++) {
            wins[i] = !wins[i - 2] || (i >= 3 && !wins[i - 3]);
        }
        return wins[n] ? "First" : "Second";
    }
}
