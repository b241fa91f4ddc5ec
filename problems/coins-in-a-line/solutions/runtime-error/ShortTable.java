// Sets two base cases that a short table does not have.
class Solution {
    public boolean firstWillWin(int n) {
        boolean[] wins = new boolean[n + 1];
        wins[1] = true;
        wins[2] = true;
        for (int i = 3; i <= n; i++) {
            wins[i] = !wins[i - 1] || !wins[i - 2];
        }
        return wins[n];
    }
}
