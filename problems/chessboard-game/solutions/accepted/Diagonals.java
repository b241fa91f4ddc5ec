// Fills the table in order of x + y, which every move lowers.
class Solution {
    public String chessboardGame(int x, int y) {
        // Two squares of margin on each side, where nobody loses, save the bounds checks.
        boolean[][] loses = new boolean[19][19];
        for (int sum = 4; sum <= 32; sum++) {
            for (int i = Math.max(2, sum - 16); i <= Math.min(16, sum - 2); i++) {
                int j = sum - i;
                loses[i][j] =
                        !(loses[i - 2][j + 1] || loses[i - 2][j - 1] || loses[i + 1][j - 2] || loses[i - 1][j - 2]);
            }
        }
        return loses[x + 1][y + 1] ? "Second" : "First";
    }
}
