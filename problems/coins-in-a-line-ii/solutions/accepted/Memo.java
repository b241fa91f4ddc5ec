// Remembers the mover's lead from each coin on: O(n) time and space.
class Solution {
    private final Map<Integer, Integer> memo = new HashMap<>();

    public boolean firstWillWin(int[] values) {
        return lead(values, 0) > 0;
    }

    private int lead(int[] values, int i) {
        if (i >= values.length - 1) {
            return i < values.length ? values[i] : 0;
        }
        if (!memo.containsKey(i)) {
            memo.put(i, values[i] + Math.max(-lead(values, i + 1), values[i + 1] - lead(values, i + 2)));
        }
        return memo.get(i);
    }
}
