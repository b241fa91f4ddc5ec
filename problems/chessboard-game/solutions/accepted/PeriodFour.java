// The losing squares are 2 by 2 blocks, every 4 squares. O(1).
class Solution {
    public String chessboardGame(int x, int y) {
        return (x - 1) % 4 < 2 && (y - 1) % 4 < 2 ? "Second" : "First";
    }
}
