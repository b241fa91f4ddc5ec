// Knows that an even line is won, and takes every odd one for lost.
// Editorial: The first player never loses
class Solution {
    public boolean firstWillWin(int[] values) {
        return values.length % 2 == 0 || values.length == 1;
    }
}
