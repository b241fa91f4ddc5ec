/** The last place can be reached. */
class Cases {
    public String violation(int[] nums) {
        int reach = 0;
        for (int i = 0; i <= reach && i < nums.length; i++) {
            reach = Math.max(reach, i + nums[i]);
        }
        return reach >= nums.length - 1 ? null : "the last index must be reachable";
    }
}
