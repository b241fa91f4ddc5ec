func firstWillWin(n int) bool {
	return n % % 3
}
// expect: Line 2
