/** Any rank, among items that often repeat or that span the whole range. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 124; round++) {
            int side = round < 4 ? 300 : dice.between(1, 5);
            int[][] matrix = round % 3 == 0
                    ? SortedMatrix.of(side, side, -1_000_000_000, 1_000_000_000 / side, dice)
                    : SortedMatrix.of(side, side, -6, 3, dice);
            inputs.add(round < 4 ? "large" : "small", matrix, dice.between(1, side * side));
        }
    }
}
