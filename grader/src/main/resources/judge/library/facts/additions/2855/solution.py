class Solution:
    def minimumRightShifts(self, nums: list[int]) -> int:
        goal = sorted(nums)
        return next((by for by in range(len(nums)) if nums[-by:] + nums[:-by] == goal), -1)
