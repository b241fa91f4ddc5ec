/** A target that is an item of the matrix, or next to one. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 124; round++) {
            int[][] matrix = round < 4
                    ? SortedMatrix.of(300, 300, -1_000_000, 5000, dice)
                    : SortedMatrix.of(dice.between(1, 5), dice.between(1, 5), -6, 4, dice);
            inputs.add(
                    round < 4 ? "large" : "small",
                    matrix,
                    dice.oneOf(matrix[dice.between(0, matrix.length - 1)]) + round % 2);
        }
    }
}
