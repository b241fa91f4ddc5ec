// problem: predict-the-winner
class Solution {
    public boolean PredictTheWinner(int[] nums) {
        return PredictTheWinner(nums, 0, nums.length - 1) >= 0;
    }
    public int PredictTheWinner(int[] a, int i, int j) {
        return i > j ? 0 : Math.max(a[i] - PredictTheWinner(a, i + 1, j), a[j] - PredictTheWinner(a, i, j - 1));
    }
}
