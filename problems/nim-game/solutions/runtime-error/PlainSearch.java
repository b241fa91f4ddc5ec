// Tries every move and remembers nothing. A huge heap overflows the stack before the time can run out.
class Solution {
    public boolean canWinNim(int n) {
        for (int taken = 1; taken <= Math.min(3, n); taken++) {
            if (!canWinNim(n - taken)) {
                return true;
            }
        }
        return false;
    }
}
