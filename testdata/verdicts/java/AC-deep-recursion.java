class Solution {
    int depth(int n, IntUnaryOperator step) { return n == 0 ? 0 : step.applyAsInt(n); }
    int count(int n) { return depth(n, k -> 1 + count(k - 1)); }
    public boolean firstWillWin(int n) { return count(n) % 3 != 0; }
}
