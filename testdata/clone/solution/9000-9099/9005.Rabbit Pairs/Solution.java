class Solution {
    public int pairs(int months) {
        return months == 0 ? 1 : 3 * pairs(months - 1);
    }
}
