// problem: nim-game
class Solution {
    public boolean canWinNim(int n) { while (true) System.out.println(n); }
}
