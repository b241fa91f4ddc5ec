// expect: Line 4: ';' expected
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        return n % 3 != 0
    }
}
