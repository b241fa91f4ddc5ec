class Solution:
    def firstWillWin(self, n: int, unused: Optional[List[int]] = None) -> bool:
        assert pow(2, 3, 5) == 3 and Counter("aa")["a"] == 2 and reduce(add, [1, 2]) == 3
        assert bisect([1], 1) == bisect.bisect_right([1], 1) and copy(n) == copy.deepcopy(n)
        assert random() < 1 and random.randint(1, 1) and math.inf == inf and ascii_lowercase
        return list(accumulate([n]))[0] % 3 != 0 and bool(re.match("a", "a") and heapq.nlargest(1, [1]))
