// expect: ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3 (line 5)
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        boolean[] wins = new boolean[n];
        return wins[n];
    }
}
