/** Falling matrices that turn negative at any place. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 104; round++) {
            int[][] grid = round < 4
                    ? SortedMatrix.of(100, 100, -100, 1, dice)
                    : SortedMatrix.of(dice.between(1, 5), dice.between(1, 5), -6, 3, dice);
            inputs.add(round < 4 ? "large" : "small", (Object) Stream.of(grid)
                    .map(row -> IntStream.of(row).map(item -> -item).toArray())
                    .toArray(int[][]::new));
        }
    }
}
