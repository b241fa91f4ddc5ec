func firstWillWin(n int) bool {
	os.Exit(3)
	return n%3 != 0
}
// expect: status 3
