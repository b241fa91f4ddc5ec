// Reads the next row before it is filled.
// Editorial: Filling the table row by row
class Solution {
    public String chessboardGame(int x, int y) {
        boolean[][] wins = new boolean[16][16];
        for (int i = 1; i <= 15; i++) {
            for (int j = 1; j <= 15; j++) {
                for (int[] to : new int[][] {{i - 2, j + 1}, {i - 2, j - 1}, {i + 1, j - 2}, {i - 1, j - 2}}) {
                    wins[i][j] |= Math.min(to[0], to[1]) >= 1 && Math.max(to[0], to[1]) <= 15 && !wins[to[0]][to[1]];
                }
            }
        }
        return wins[x][y] ? "First" : "Second";
    }
}
