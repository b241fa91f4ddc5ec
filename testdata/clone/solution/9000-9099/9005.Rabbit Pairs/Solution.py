class Solution:
    def pairs(self, months: int) -> int:
        return 3**months
