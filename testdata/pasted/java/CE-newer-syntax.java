// expect: javac
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        return switch ((Object) n) { case int coins when coins % 3 == 0 -> false; default -> true; };
    }
}
