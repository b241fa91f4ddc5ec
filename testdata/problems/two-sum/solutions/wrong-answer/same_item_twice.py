def twoSum(nums, target):
    return next([i, nums.index(target - x)] for i, x in enumerate(nums) if target - x in nums)
