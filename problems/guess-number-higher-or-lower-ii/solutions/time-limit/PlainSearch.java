// Tries every guess and remembers nothing: exponential time.
class Solution {
    public int getMoneyAmount(int n) {
        return cost(1, n);
    }

    private int cost(int low, int high) {
        int best = low >= high ? 0 : Integer.MAX_VALUE;
        for (int x = low; x < high; x++) {
            best = Math.min(best, x + Math.max(cost(low, x - 1), cost(x + 1, high)));
        }
        return best;
    }
}
