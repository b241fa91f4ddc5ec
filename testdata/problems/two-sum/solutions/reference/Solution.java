class Solution {
    public int[] twoSum(int[] nums, int target) {
        for (int j = 1; ; j++) for (int i = 0; i < j; i++) if (nums[i] + nums[j] == target) return new int[] {i, j};
    }
}
