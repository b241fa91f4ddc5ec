/** All but two numbers are there twice. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 64; round++) {
            int repeated = round < 4 ? 14999 : dice.between(0, 5);
            IntStream drawn = IntStream.generate(() -> dice.oneOf(
                    dice.between(-9, 9),
                    dice.between(Integer.MIN_VALUE, Integer.MAX_VALUE),
                    dice.oneOf(Integer.MIN_VALUE, Integer.MAX_VALUE)));
            int[] numbers = drawn.distinct().limit(repeated + 2).toArray();
            int[] nums = IntStream.range(0, 2 * repeated + 2)
                    .map(i -> numbers[i < 2 * repeated ? 2 + i % repeated : i - 2 * repeated])
                    .toArray();
            inputs.add(round < 4 ? "large" : "small", round < 2 ? nums : dice.shuffled(nums));
        }
    }

    public String violation(int[] nums) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int number : nums) {
            counts.merge(number, 1, Integer::sum);
        }
        return Collections.frequency(counts.values(), 1) == 2
                        && Collections.frequency(counts.values(), 2) == counts.size() - 2
                ? null
                : "two numbers must be there once, and each other twice";
    }
}
