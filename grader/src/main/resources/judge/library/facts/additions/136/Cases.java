/** All but one number are there twice. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 44; round++) {
            int pairs = round < 4 ? 14_999 : dice.between(0, 6);
            int reach = round % 2 == 0 ? 30_000 : pairs + 1;
            int[] numbers = dice.shuffled(IntStream.rangeClosed(-reach, reach).toArray());
            int[] nums = IntStream.rangeClosed(0, 2 * pairs)
                    .map(i -> numbers[i == 2 * pairs ? pairs : i % pairs])
                    .toArray();
            inputs.add(round < 4 ? "large" : "small", round < 2 ? nums : dice.shuffled(nums));
        }
    }

    public String violation(int[] nums) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int number : nums) {
            counts.merge(number, 1, Integer::sum);
        }
        return Collections.frequency(counts.values(), 1) == 1 && nums.length == 2 * counts.size() - 1
                ? null
                : "each number but one must be there twice";
    }
}
