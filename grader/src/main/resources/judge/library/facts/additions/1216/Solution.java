/** Counts the fewest removals for each part of the string. */
class Solution {
    public boolean isValidPalindrome(String s, int k) {
        int[][] removals = new int[s.length() + 1][s.length()];
        for (int from = s.length() - 1; from >= 0; from--) {
            for (int to = from + 1; to < s.length(); to++) {
                removals[from][to] = s.charAt(from) == s.charAt(to)
                        ? removals[from + 1][to - 1]
                        : 1 + Math.min(removals[from + 1][to], removals[from][to - 1]);
            }
        }
        return removals[0][s.length() - 1] <= k;
    }
}
