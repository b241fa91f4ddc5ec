Here is my solution to the problem
func firstWillWin(n int) bool {
	return n%3 != 0
}
// expect: Line 1 is not code
