// Whoever holds an even number can keep it that way. O(1).
func divisorGame(n int) bool {
	return n%2 == 0
}
