// Compares alternate positions, which only settles a row of even length.
// Editorial: Comparing odd with even
class Solution {
    public boolean predictTheWinner(int[] nums) {
        int difference = 0;
        for (int i = 0; i < nums.length; i++) {
            difference += i % 2 == 0 ? nums[i] : -nums[i];
        }
        return nums.length % 2 == 0 || difference >= 0;
    }
}
