# Remembers the mover's lead for each stretch: O(n^2) time and space.
class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        @lru_cache(None)
        def lead(i: int, j: int) -> int:
            return 0 if i > j else max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))

        return lead(0, len(nums) - 1) >= 0
