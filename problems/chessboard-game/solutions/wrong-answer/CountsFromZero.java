// Has the pattern, but one square off.
class Solution {
    public String chessboardGame(int x, int y) {
        return x % 4 < 2 && y % 4 < 2 ? "Second" : "First";
    }
}
