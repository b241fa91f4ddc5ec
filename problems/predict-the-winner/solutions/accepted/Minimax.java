// Minimax on the first player's lead. A stretch's length tells whose turn it is: O(n^2) time, O(n) space.
class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        int[] lead = new int[n + 1];
        for (int length = 1; length <= n; length++) {
            for (int i = 0; i + length <= n; i++) {
                int left = nums[i];
                int right = nums[i + length - 1];
                lead[i] = (n - length) % 2 == 0
                        ? Math.max(lead[i + 1] + left, lead[i] + right)
                        : Math.min(lead[i + 1] - left, lead[i] - right);
            }
        }
        return lead[0] >= 0;
    }
}
