// A table of the mover's leads: O(n^2) time and space.
class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        int[][] lead = new int[n][n];
        for (int i = n - 1; i >= 0; i--) {
            lead[i][i] = nums[i];
            for (int j = i + 1; j < n; j++) {
                lead[i][j] = Math.max(nums[i] - lead[i + 1][j], nums[j] - lead[i][j - 1]);
            }
        }
        return lead[0][n - 1] >= 0;
    }
}
