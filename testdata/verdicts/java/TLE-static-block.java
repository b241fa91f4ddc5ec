class Solution {
    static { for (long i = 1; i != 0; i |= 1) {} }
    public boolean firstWillWin(int n) { return n % 3 != 0; }
}
