// Remembers the mover's best total for each stretch: O(n^2) time and space.
class Solution {
    private final int[][] memo = new int[500][500];

    public boolean stoneGame(int[] piles) {
        int total = Arrays.stream(piles).sum();
        return 2 * best(piles, 0, piles.length - 1, total) > total;
    }

    private int best(int[] piles, int i, int j, int sum) {
        if (i == j) {
            return sum;
        }
        if (memo[i][j] == 0) {
            memo[i][j] = sum - Math.min(best(piles, i + 1, j, sum - piles[i]), best(piles, i, j - 1, sum - piles[j]));
        }
        return memo[i][j];
    }
}
