/** Many different numbers, of which the frequent ones come last. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int k : new int[] {1, 100, 5000, 10_000}) {
            int[] nums = IntStream.range(0, 100_000)
                    .map(i -> i <= 20_000 ? i - 10_000 : 10_000 - i % k)
                    .toArray();
            inputs.add("large", nums, k);
        }
    }

    public String violation(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int number : nums) {
            counts.merge(number, 1, Integer::sum);
        }
        int[] sorted =
                counts.values().stream().mapToInt(count -> -count).sorted().toArray();
        return k == sorted.length || sorted[k - 1] != sorted[k]
                ? null
                : "the k most frequent numbers must not tie with another";
    }
}
