// Tries both ends and remembers nothing: O(2^n) time, which fits at length 20.
class Solution {
    public boolean predictTheWinner(int[] nums) {
        return lead(nums, 0, nums.length - 1) >= 0;
    }

    private int lead(int[] nums, int i, int j) {
        return i == j ? nums[i] : Math.max(nums[i] - lead(nums, i + 1, j), nums[j] - lead(nums, i, j - 1));
    }
}
