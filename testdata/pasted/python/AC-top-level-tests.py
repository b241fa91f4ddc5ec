import unittest
class Solution:
    def firstWillWin(self, n):
        result = WINS[n]
        return result
def build():
    print("building")
    for i in range(100001):
        WINS.append(i % 3 != 0)
WINS = []
build()
s = Solution()
n = int(input())
result = s.firstWillWin(n)
print(result)
assert s.firstWillWin(3)
def main():
    for line in sys.stdin:
        print(s.firstWillWin(int(line)))
    exit(1)
main()
unittest.main()
