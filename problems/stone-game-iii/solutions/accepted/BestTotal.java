// A table of the mover's best totals, from the right: O(n) time and space.
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int n = stoneValue.length;
        int[] total = new int[n + 1];
        int rest = 0;
        for (int i = n - 1; i >= 0; i--) {
            rest += stoneValue[i];
            total[i] = Integer.MIN_VALUE;
            for (int next = i + 1; next <= i + 3 && next <= n; next++) {
                total[i] = Math.max(total[i], rest - total[next]);
            }
        }
        return 2 * total[0] == rest ? "Tie" : 2 * total[0] > rest ? "Alice" : "Bob";
    }
}
