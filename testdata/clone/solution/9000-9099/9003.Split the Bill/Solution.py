class Solution:
    def split(self, bill: int) -> List[int]:
        return [1, bill - 1]
