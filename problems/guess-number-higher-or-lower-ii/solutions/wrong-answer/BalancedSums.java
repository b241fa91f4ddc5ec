// Guesses where the numbers below and above add up most evenly.
// Editorial: Balancing the sums
class Solution {
    public int getMoneyAmount(int n) {
        return cost(1, n);
    }

    private int cost(int low, int high) {
        if (low >= high) {
            return 0;
        }
        int x = low;
        while (x + 1 < high && sum(low, x) < sum(x + 1, high)) {
            x++;
        }
        return x + Math.max(cost(low, x - 1), cost(x + 1, high));
    }

    private int sum(int from, int to) {
        return (from + to) * (to - from + 1) / 2;
    }
}
