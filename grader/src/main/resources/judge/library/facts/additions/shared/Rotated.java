/** A sorted array, turned at any place. */
class Rotated {
    static void draw(boolean hasRepeats, Dice dice, BiConsumer<String, int[]> receiver) {
        for (int round = 0; round < 106; round++) {
            int length = round < 6 ? 5000 : dice.between(1, 12);
            int[] sorted = hasRepeats
                    ? Arrays.stream(dice.array(length, -1, round % 3)).sorted().toArray()
                    : IntStream.range(0, length)
                            .map(i -> 2 * i - length + dice.between(0, 1))
                            .toArray();
            int turn = dice.between(0, length - 1);
            receiver.accept(
                    round < 6 ? "large" : "small",
                    IntStream.range(0, length)
                            .map(i -> sorted[(i + turn) % length])
                            .toArray());
        }
    }

    static String violation(int[] nums) {
        long falls = IntStream.range(0, nums.length)
                .filter(i -> nums[i] > nums[(i + 1) % nums.length])
                .count();
        return falls <= 1 ? null : "nums must be a sorted array that was rotated";
    }
}
