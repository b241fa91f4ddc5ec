// A float cannot tell large neighbours apart.
class Solution {
    public boolean canWinNim(int n) {
        float quarter = n / 4f;
        return quarter != Math.floor(quarter);
    }
}
