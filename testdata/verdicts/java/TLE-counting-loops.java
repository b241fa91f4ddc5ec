// expect: at TLE-counting-loops.java:6, in firstWillWin
class Solution {
    public boolean firstWillWin(int n) {
        int mixed = n;
        // All on one line, which is then the one to be named.
        for (int i = 0; i < 2_000_000_000; i++) for (int j = 0; j < 2_000_000_000; j++) mixed = mixed * 31 + (i ^ j);
        return mixed > 0;
    }
}
