// Search that remembers: O(n) time and space, and n calls deep.
class Solution {
    private final Map<Integer, Boolean> memo = new HashMap<>();

    public boolean firstWillWin(int n) {
        if (n <= 2) {
            return n > 0;
        }
        if (!memo.containsKey(n)) {
            memo.put(n, !firstWillWin(n - 1) || !firstWillWin(n - 2));
        }
        return memo.get(n);
    }
}
