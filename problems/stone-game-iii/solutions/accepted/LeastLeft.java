// The mover gets whatever the opponent does not, so leaves the opponent least: O(n) time and space.
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int n = stoneValue.length;
        int[] total = new int[n + 1];
        int rest = 0;
        for (int i = n - 1; i >= 0; i--) {
            rest += stoneValue[i];
            int least = Integer.MAX_VALUE;
            for (int next = i + 1; next <= i + 3 && next <= n; next++) {
                least = Math.min(least, total[next]);
            }
            total[i] = rest - least;
        }
        return 2 * total[0] == rest ? "Tie" : 2 * total[0] > rest ? "Alice" : "Bob";
    }
}
