// A rolling row of the mover's leads: O(n^2) time, O(n) space.
class Solution {
    public boolean predictTheWinner(int[] nums) {
        return lead(nums) >= 0;
    }

    static int lead(int[] nums) {
        int[] lead = nums.clone();
        for (int i = nums.length - 2; i >= 0; i--) {
            for (int j = i + 1; j < nums.length; j++) {
                lead[j] = Math.max(nums[i] - lead[j], nums[j] - lead[j - 1]);
            }
        }
        return lead[nums.length - 1];
    }
}
