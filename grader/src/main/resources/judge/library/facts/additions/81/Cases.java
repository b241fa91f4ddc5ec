/** A sorted array, turned at any place. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 106; round++) {
            int length = round < 6 ? 5000 : dice.between(1, 12);
            int[] sorted =
                    Arrays.stream(dice.array(length, -1, round % 3)).sorted().toArray();
            int turn = dice.between(0, length - 1);
            int[] nums = IntStream.range(0, length)
                    .map(i -> sorted[(i + turn) % length])
                    .toArray();
            inputs.add(round < 6 ? "large" : "small", nums, dice.oneOf(nums) + dice.oneOf(0, 0, 1));
        }
    }

    public String violation(int[] nums, int target) {
        return IntStream.range(0, nums.length)
                                .filter(i -> nums[i] > nums[(i + 1) % nums.length])
                                .count()
                        <= 1
                ? null
                : "nums must be a sorted array that was rotated";
    }
}
