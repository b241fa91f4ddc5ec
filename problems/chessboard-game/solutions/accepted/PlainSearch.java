// Tries every move and remembers nothing. The board is small enough for that.
class Solution {
    public String chessboardGame(int x, int y) {
        return loses(x, y) ? "Second" : "First";
    }

    private boolean loses(int x, int y) {
        return Math.min(x, y) >= 1
                && Math.max(x, y) <= 15
                && !(loses(x - 2, y - 1) || loses(x - 1, y - 2) || loses(x - 2, y + 1) || loses(x + 1, y - 2));
    }
}
