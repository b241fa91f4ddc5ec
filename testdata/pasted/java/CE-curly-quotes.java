// expect: typographic
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        return “win”.length() > n;
    }
}
