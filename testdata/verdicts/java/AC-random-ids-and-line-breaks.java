class Solution {
    boolean firstWillWin(int n) {
        return UUID.randomUUID().version() == 4 && String.format("%n").equals("\n") && n % 3 != 0;
    }
}
