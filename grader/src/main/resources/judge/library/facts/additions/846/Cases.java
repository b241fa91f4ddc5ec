/** Hands of whole groups, half of them with one card changed. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 66; round++) {
            int size = round < 6 ? new int[] {2, 100, 5000}[round / 2] : dice.between(2, 4);
            int groups = round < 6 ? 10_000 / size : dice.between(1, 4);
            int[] hand = Arrays.stream(dice.array(groups, 0, round < 6 ? 999_000_000 : 5))
                    .flatMap(first -> IntStream.range(first, first + size))
                    .toArray();
            hand[hand.length - 1] += round % 2;
            inputs.add(round < 6 ? "large" : "small", dice.shuffled(hand), size);
        }
    }
}
