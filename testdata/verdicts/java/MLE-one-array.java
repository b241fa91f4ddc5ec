// expect: (line 4)
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        return new long[100_000_000].length > n;
    }
}
