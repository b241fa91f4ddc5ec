class Solution:
    def loneKey(self, keys: List[int]) -> int:
        return reduce(xor, keys)
