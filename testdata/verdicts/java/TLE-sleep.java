// expect: slept or waited (line 4)
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        Thread.sleep(30_000);
        return n % 3 != 0;
    }
}
