/** Long arrays of 1 and -1 with a few other numbers, since no product may overflow. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int zeros = 0; zeros < 3; zeros++) {
            int[] nums = dice.arrayOf(100_000, 1, -1);
            for (int count = 0; count < 3 + zeros; count++) {
                nums[dice.between(0, nums.length - 1)] = count < 3 ? dice.between(2, 9) : 0;
            }
            inputs.add("large", nums);
        }
    }

    public String violation(int[] nums) {
        double size = Arrays.stream(nums)
                .filter(number -> number != 0)
                .mapToDouble(Math::abs)
                .reduce(1, (product, number) -> product * number);
        return size <= Integer.MAX_VALUE ? null : "the product of the numbers other than 0 must fit in an int";
    }
}
