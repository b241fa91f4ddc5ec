// Has the pattern, but one square off.
// Editorial: Squares are counted from 1
class Solution {
    public String chessboardGame(int x, int y) {
        return x % 4 < 2 && y % 4 < 2 ? "Second" : "First";
    }
}
