# Tries both ends and remembers nothing: O(2^n) time.
class Solution:
    def firstWillWin(self, values: List[int]) -> bool:
        def lead(i: int, j: int) -> int:
            return 0 if i > j else max(values[i] - lead(i + 1, j), values[j] - lead(i, j - 1))

        return lead(0, len(values) - 1) > 0
