class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        return words == sorted(words, key=lambda word: [order.index(letter) for letter in word])
