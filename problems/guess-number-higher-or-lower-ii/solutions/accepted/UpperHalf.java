// Search that remembers, and guesses only from the middle up: O(n^3) time, O(n^2) space.
class Solution {
    private final int[][] memo = new int[201][201];

    public int getMoneyAmount(int n) {
        return cost(1, n);
    }

    private int cost(int low, int high) {
        if (low >= high) {
            return 0;
        }
        if (memo[low][high] == 0) {
            int best = Integer.MAX_VALUE;
            for (int x = (low + high) / 2; x < high; x++) {
                best = Math.min(best, x + Math.max(cost(low, x - 1), cost(x + 1, high)));
            }
            memo[low][high] = best;
        }
        return memo[low][high];
    }
}
