/** Every jump lands on one zero, or just past it. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int length : new int[] {5, 40, 10_000}) {
            int[] nums = IntStream.range(0, length)
                    .map(i -> Math.max(0, length - 2 - i))
                    .toArray();
            inputs.add(length > 100 ? "large" : "small", nums);
            nums[length / 2]++;
            inputs.add(length > 100 ? "large" : "small", nums);
        }
    }
}
