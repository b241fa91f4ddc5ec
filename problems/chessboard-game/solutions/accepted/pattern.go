// The losing squares are the top left quarter of each block of 4 by 4. O(1).
func chessboardGame(x int, y int) string {
	if (x-1)%4 < 2 && (y-1)%4 < 2 {
		return "Second"
	}
	return "First"
}
