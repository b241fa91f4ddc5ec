// Search that remembers, over the 225 squares.
class Solution {
    private final Boolean[][] memo = new Boolean[16][16];

    public String chessboardGame(int x, int y) {
        return loses(x, y) ? "Second" : "First";
    }

    private boolean loses(int x, int y) {
        if (x < 1 || y < 1 || x > 15 || y > 15) {
            return false;
        }
        if (memo[x][y] == null) {
            memo[x][y] = !(loses(x - 2, y + 1) || loses(x - 2, y - 1) || loses(x + 1, y - 2) || loses(x - 1, y - 2));
        }
        return memo[x][y];
    }
}
