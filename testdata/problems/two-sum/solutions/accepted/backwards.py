def two_sum(nums, target):
    return next((j, i) for i, j in combinations(range(len(nums)), 2) if nums[i] + nums[j] == target)
