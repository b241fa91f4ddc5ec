// expect: Expected: boolean firstWillWin(int n)
// expect: Found:    boolean firstWillWin(int[] values) in Solution
class Solution {
    public boolean firstWillWin(int[] values) { return true; }
}
