class Solution {
    public double mean(double[] values, List<Long> weights) {
        double sum = 0, total = 0;
        for (int i = 0; i < values.length; i++) { sum += values[i] * weights.get(i); total += weights.get(i); }
        return sum / total;
    }
}
