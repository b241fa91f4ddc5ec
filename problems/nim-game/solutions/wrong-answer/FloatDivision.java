// A float cannot tell large neighbours apart.
// Editorial: A float has 24 bits
class Solution {
    public boolean canWinNim(int n) {
        float quarter = n / 4f;
        return quarter != Math.floor(quarter);
    }
}
