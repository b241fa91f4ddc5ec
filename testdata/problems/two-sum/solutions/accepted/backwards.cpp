vector<int> twoSum(const vector<int>& nums, int target) {
    for (int j = 1;; j++) for (int i = 0; i < j; i++) if (nums[i] + nums[j] == target) return {j, i};
}
