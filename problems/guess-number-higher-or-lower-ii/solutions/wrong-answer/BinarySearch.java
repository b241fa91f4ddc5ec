// Always guesses the middle.
// Editorial: Binary search minimises
class Solution {
    public int getMoneyAmount(int n) {
        return cost(1, n);
    }

    private int cost(int low, int high) {
        int x = (low + high) / 2;
        return low >= high ? 0 : x + Math.max(cost(low, x - 1), cost(x + 1, high));
    }
}
