// Counts a tie as a loss.
// Editorial: A tie is a win
class Solution {
    public boolean predictTheWinner(int[] nums) {
        return lead(nums, 0, nums.length - 1) > 0;
    }

    private int lead(int[] nums, int i, int j) {
        return i == j ? nums[i] : Math.max(nums[i] - lead(nums, i + 1, j), nums[j] - lead(nums, i, j - 1));
    }
}
