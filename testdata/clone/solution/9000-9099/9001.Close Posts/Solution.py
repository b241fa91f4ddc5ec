class Solution:
    def hasClosePair(self, posts: List[int], gap: int) -> bool:
        return any(b - a <= gap for a, b in pairwise(sorted(posts)))
