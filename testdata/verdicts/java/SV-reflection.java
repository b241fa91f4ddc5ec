// expect: java.lang.Class.getDeclaredMethods
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        return getClass().getDeclaredMethods().length > n;
    }
}
