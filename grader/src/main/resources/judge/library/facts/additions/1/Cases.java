/** Multiples of four, among which two odd numbers are the only pair. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 40; round++) {
            int length = round < 6 ? 10_000 : dice.between(2, 30);
            int reach = round % 2 == 0 ? 100_000_000 : length;
            int[] nums = IntStream.range(0, length)
                    .map(i -> 4 * dice.between(-reach, reach))
                    .toArray();
            int second = round < 4 ? length - 1 : dice.between(1, length - 1);
            int first = round < 2 ? second - 1 : dice.between(0, second - 1);
            nums[first]++;
            nums[second] = round % 5 == 0 ? nums[first] : nums[second] + 1;
            inputs.add(round < 6 ? "large" : "small", nums, nums[first] + nums[second]);
        }
    }

    public String violation(int[] nums, int target) {
        return OnePair.violation(nums, target);
    }
}
