class Solution {
    public int[] split(int bill) {
        return new int[] {1, bill - 1};
    }
}
