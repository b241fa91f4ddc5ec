/** Parts of a solved board, most of them with one digit changed. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 120; round++) {
            char[][] board = new char[9][9];
            int shift = dice.between(0, 8);
            int kept = dice.oneOf(5, 10, 20, 40, 100);
            for (int row = 0; row < 9; row++) {
                for (int column = 0; column < 9; column++) {
                    board[row][column] = dice.between(1, 100) <= kept
                            ? (char) ('1' + (3 * row + row / 3 + column + shift) % 9)
                            : '.';
                }
            }
            if (round % 4 > 0) {
                int row = dice.between(0, 8);
                int column = dice.between(0, 8);
                char digit = (char) ('1' + dice.between(0, 8));
                board[row][column] = digit;
                board[round % 4 == 1 ? row : round % 4 == 2 ? dice.between(0, 8) : row / 3 * 3 + dice.between(0, 2)][
                        round % 4 == 1
                                ? dice.between(0, 8)
                                : round % 4 == 2 ? column : column / 3 * 3 + dice.between(0, 2)] = digit;
            }
            inputs.add("small", (Object) board);
        }
    }
}
