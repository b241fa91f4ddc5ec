/** One number is just over half of them, and often comes last. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 64; round++) {
            int length = round < 4 ? 50_000 : dice.between(1, 12);
            int most = dice.oneOf(0, 7, -1_000_000_000, 1_000_000_000);
            int reach = round % 2 == 0 ? 2 : 1_000_000;
            int[] nums = IntStream.range(0, length)
                    .map(i -> i >= (length - 1) / 2 ? most : dice.between(-reach, reach))
                    .toArray();
            inputs.add(round < 4 ? "large" : "small", round < 2 ? nums : dice.shuffled(nums));
        }
    }

    public String violation(int[] nums) {
        return 2 * Collections.max(Tally.of(nums)) > nums.length ? null : "one number must be more than half of them";
    }
}
