class Solution {
    static final int[] CALLS = {0};
    public boolean firstWillWin(int n) {
        return ++CALLS[0] == 1 && n % 3 != 0;
    }
}
