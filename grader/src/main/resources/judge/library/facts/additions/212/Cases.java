/** Words from walks over the board, and many that share a long start and then fail. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 52; round++) {
            boolean large = round < 2;
            char[][] board = board(
                    large ? 12 : dice.between(1, 5),
                    large ? 12 : dice.between(2, 5),
                    large ? 4 : dice.between(2, 9),
                    dice);
            Set<String> words = new LinkedHashSet<>();
            for (int tries = 0; tries < (large ? 30_000 : 8); tries++) {
                words.add(
                        large
                                ? walk(board, 8, dice)
                                        + (char) ('a' + dice.between(0, 25))
                                        + (char) ('a' + dice.between(0, 25))
                                : walk(board, dice.between(1, 6), dice));
            }
            inputs.add(large ? "large" : "small", board, words);
        }
    }

    private static String walk(char[][] board, int length, Dice dice) {
        StringBuilder word = new StringBuilder();
        int row = dice.between(0, board.length - 1);
        int column = dice.between(0, board[0].length - 1);
        while (word.length() < length) {
            word.append(board[row][column]);
            int step = dice.oneOf(-1, 1, 1);
            if (dice.between(0, 1) == 0) {
                row = Math.floorMod(row + step, board.length);
            } else {
                column = Math.floorMod(column + step, board[0].length);
            }
        }
        return word.toString();
    }

    private static char[][] board(int rows, int columns, int letters, Dice dice) {
        char[][] board = new char[rows][columns];
        for (char[] row : board) {
            for (int column = 0; column < columns; column++) {
                row[column] = (char) ('a' + dice.between(0, letters - 1));
            }
        }
        return board;
    }
}
