class Solution {
    public boolean firstWillWin(long rest) { return rest != 0; }
    public boolean firstWillWin(int[] rest) { return firstWillWin((long) rest[0]); }
    public boolean firstWillWin(int n) { return firstWillWin(new int[] {n % 3}); }
}
