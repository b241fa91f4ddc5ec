// expect: firstWillWin(3) returned true; expected false
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        return true;
    }
}
