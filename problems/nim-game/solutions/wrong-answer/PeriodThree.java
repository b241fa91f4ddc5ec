// Takes the largest move for the period.
class Solution {
    public boolean canWinNim(int n) {
        return n % 3 != 0;
    }
}
