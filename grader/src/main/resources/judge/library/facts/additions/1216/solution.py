class Solution:
    def isValidPalindrome(self, s: str, k: int) -> bool:
        # The longest palindrome in it is what it shares with its reverse.
        shared = [0] * (len(s) + 1)
        for letter in s:
            row = [0]
            for place, other in enumerate(reversed(s)):
                row.append(
                    shared[place] + 1 if letter == other else max(row[-1], shared[place + 1])
                )
            shared = row
        return len(s) - shared[-1] <= k
