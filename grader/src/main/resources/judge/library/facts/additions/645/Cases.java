/** The numbers from 1, with one in place of another. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 46; round++) {
            int[] nums = dice.shuffled(IntStream.rangeClosed(1, round < 6 ? 10_000 : dice.between(2, 9))
                    .toArray());
            nums[0] = nums[1];
            inputs.add(
                    round < 6 ? "large" : "small",
                    round % 3 == 0 ? IntStream.of(nums).sorted().toArray() : dice.shuffled(nums));
        }
    }
}
