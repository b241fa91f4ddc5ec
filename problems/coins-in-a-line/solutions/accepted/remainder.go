// The losing lines are the multiples of 3. O(1).
func firstWillWin(n int) bool {
	return n%3 != 0
}
