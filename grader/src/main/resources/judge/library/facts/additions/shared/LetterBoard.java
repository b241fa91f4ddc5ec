/** A board of letters, and words from walks over it that may cross themselves or leave an edge. */
class LetterBoard {
    static String walk(char[][] board, int length, Dice dice) {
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

    static char[][] of(int rows, int columns, int letters, Dice dice) {
        char[][] board = new char[rows][columns];
        for (char[] row : board) {
            for (int column = 0; column < columns; column++) {
                row[column] = (char) ('a' + dice.between(0, letters - 1));
            }
        }
        return board;
    }
}
