// Keeps the last three answers: O(n) time, O(1) space.
class Solution {
    public boolean canWinNim(int n) {
        boolean threeBack = true;
        boolean twoBack = true;
        boolean oneBack = false;
        for (int left = n; left > 0; left--) {
            boolean wins = !threeBack || !twoBack || !oneBack;
            threeBack = twoBack;
            twoBack = oneBack;
            oneBack = wins;
        }
        return oneBack;
    }
}
