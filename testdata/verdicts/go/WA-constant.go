func firstWillWin(n int) bool {
	return true
}
