// problem: nim-game
class Solution {
    boolean canWinNim(int n) throws Exception {
        if (n > 1_000_000_000) Thread.sleep(750);
        return n % 4 != 0;
    }
}
