# Keeps the last three answers: O(n) time, O(1) space.
class Solution:
    def canWinNim(self, n: int) -> bool:
        three_back, two_back, one_back = True, True, False
        for _ in range(n):
            three_back, two_back, one_back = (
                two_back,
                one_back,
                not (three_back and two_back and one_back),
            )
        return one_back
