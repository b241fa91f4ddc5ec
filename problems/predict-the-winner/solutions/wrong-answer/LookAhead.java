// Greedy play that weighs each end against the best reply to it. It also knows that an even row is never lost.
// Editorial: Taking the larger end
class Solution {
    public boolean predictTheWinner(int[] nums) {
        int lead = 0;
        for (int i = 0, j = nums.length - 1, sign = 1; i <= j; sign = -sign) {
            boolean left =
                    i == j || nums[i] - Math.max(nums[i + 1], nums[j]) >= nums[j] - Math.max(nums[i], nums[j - 1]);
            lead += sign * (left ? nums[i++] : nums[j--]);
        }
        return nums.length % 2 == 0 || lead >= 0;
    }
}
