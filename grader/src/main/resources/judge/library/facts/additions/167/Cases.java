/** Multiples of four, among which two odd numbers are the only pair. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 40; round++) {
            int length = round < 6 ? 30_000 : dice.between(2, 30);
            int reach = round < 6 ? 120 : 6;
            int[] numbers = IntStream.range(0, length)
                    .map(i -> 4 * dice.between(-reach, reach))
                    .toArray();
            numbers[0] = (round < 2 ? 4 * reach : numbers[0]) + 1;
            numbers[1] = round % 3 == 0 ? numbers[0] : numbers[1] + 1;
            int target = numbers[0] + numbers[1];
            Arrays.sort(numbers);
            inputs.add(round < 6 ? "large" : "small", numbers, target);
        }
    }

    public String violation(int[] numbers, int target) {
        return OnePair.violation(numbers, target);
    }
}
