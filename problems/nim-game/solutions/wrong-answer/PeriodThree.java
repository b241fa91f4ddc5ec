// Takes the largest move for the period.
// Editorial: The period is one more
class Solution {
    public boolean canWinNim(int n) {
        return n % 3 != 0;
    }
}
