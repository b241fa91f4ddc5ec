class Solution {
    public int loneKey(int[] keys) {
        return Arrays.stream(keys).reduce(0, (a, b) -> a ^ b);
    }
}
