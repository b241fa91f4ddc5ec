/** Long arrays of 1 and -1 with a few other numbers, since no product may overflow. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 4; round++) {
            int[] nums = dice.arrayOf(20_000, 1, -1);
            for (int count = 0; count < 9; count++) {
                nums[dice.between(0, nums.length - 1)] = dice.between(round % 2 == 0 ? 2 : -10, 10);
            }
            inputs.add("large", nums);
        }
    }

    public String violation(int[] nums) {
        long size = 1;
        for (int number : nums) {
            size = number == 0 ? 1 : size * Math.abs(number);
            if (size > Integer.MAX_VALUE) {
                return "the product of each subarray must fit in an int";
            }
        }
        return null;
    }
}
