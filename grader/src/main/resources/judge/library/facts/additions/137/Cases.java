/** All but one number are there three times. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 64; round++) {
            int repeated = round < 4 ? 9999 : dice.between(0, 5);
            IntStream drawn = IntStream.generate(() -> dice.oneOf(
                    dice.between(-9, 9),
                    dice.between(Integer.MIN_VALUE, Integer.MAX_VALUE),
                    dice.oneOf(Integer.MIN_VALUE, Integer.MAX_VALUE)));
            int[] numbers = drawn.distinct().limit(repeated + 1).toArray();
            int[] nums = IntStream.range(0, 3 * repeated + 1)
                    .map(i -> numbers[i < 3 * repeated ? 1 + i % repeated : i - 3 * repeated])
                    .toArray();
            inputs.add(round < 4 ? "large" : "small", round < 2 ? nums : dice.shuffled(nums));
        }
    }

    public String violation(int[] nums) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int number : nums) {
            counts.merge(number, 1, Integer::sum);
        }
        return Collections.frequency(counts.values(), 1) == 1
                        && Collections.frequency(counts.values(), 3) == counts.size() - 1
                ? null
                : "one number must be there once, and each other three times";
    }
}
