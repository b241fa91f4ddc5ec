/** Matrices whose rows and columns all rise. */
class SortedMatrix {
    static int[][] of(int rows, int columns, int least, int step, Dice dice) {
        int[][] matrix = new int[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                matrix[row][column] = Math.max(
                                row == 0 ? least : matrix[row - 1][column],
                                column == 0 ? least : matrix[row][column - 1])
                        + dice.between(0, step);
            }
        }
        return matrix;
    }
}
