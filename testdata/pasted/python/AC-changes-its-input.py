# problem: predict-the-winner
class Solution:
    def predict_the_winner(self, nums):
        lead = nums[:]
        while len(lead) > 1:
            span = len(nums) - len(lead) + 1
            lead = [max(nums[i] - lead[i + 1], nums[i + span] - lead[i]) for i in range(len(lead) - 1)]
        nums.clear()
        return lead[0] >= 0
