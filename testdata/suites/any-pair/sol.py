class Solution:
    def anyPair(self, word, gap):
        return ([""] + [a + b for a, b in zip(word, word[gap:]) if a != b])[-1]
