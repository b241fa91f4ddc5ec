/** LeetCode promises an answer of at most 2,000,000,000. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int m = 1; m <= 100; m++) {
            int n = 1;
            while (n < 100 && violation(m, n + 1) == null) {
                n++;
            }
            if (m < 20 || m % 20 == 0) {
                inputs.add("large", m, n);
            }
        }
    }

    public String violation(int m, int n) {
        double paths = 1;
        for (int i = 1; i < m; i++) {
            paths = paths * (n - 1 + i) / i;
        }
        return paths <= 2e9 ? null : "the answer must be at most 2,000,000,000";
    }
}
