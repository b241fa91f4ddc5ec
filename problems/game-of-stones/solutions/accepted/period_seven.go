// The losing heaps leave 0 or 1 when divided by 7. O(1).
func gameOfStones(n int) string {
	if n%7 < 2 {
		return "Second"
	}
	return "First"
}
