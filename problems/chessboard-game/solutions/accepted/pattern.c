// The losing squares are the top left quarter of each block of 4 by 4. O(1).
char* chessboardGame(int x, int y) {
    return (x - 1) % 4 < 2 && (y - 1) % 4 < 2 ? "Second" : "First";
}
