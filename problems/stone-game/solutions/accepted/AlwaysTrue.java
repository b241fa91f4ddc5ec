// Alice can take all the odd piles or all the even ones, and one set is larger. O(1).
class Solution {
    public boolean stoneGame(int[] piles) {
        return true;
    }
}
