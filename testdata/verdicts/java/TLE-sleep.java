// expect: slept
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        Thread.sleep(30_000);
        return n % 3 != 0;
    }
}
