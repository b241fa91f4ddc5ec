// Takes the larger end: the greedy trap.
// Editorial: Taking the larger end
class Solution {
    public boolean predictTheWinner(int[] nums) {
        int lead = 0;
        for (int i = 0, j = nums.length - 1, sign = 1; i <= j; sign = -sign) {
            lead += sign * (nums[i] >= nums[j] ? nums[i++] : nums[j--]);
        }
        return lead >= 0;
    }
}
