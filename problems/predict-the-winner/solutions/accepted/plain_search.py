# Tries both ends and remembers nothing: O(2^n) time, which fits at length 20.
class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        def lead(i: int, j: int) -> int:
            return nums[i] if i == j else max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))

        return lead(0, len(nums) - 1) >= 0
