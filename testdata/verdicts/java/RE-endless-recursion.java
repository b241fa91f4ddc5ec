// problem: nim-game
// expect: overflowed the stack
class Solution {
    public boolean canWinNim(int n) { return !canWinNim(n + 1); }
}
