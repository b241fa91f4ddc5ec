func firstWillWin(values []int) bool {
	return true
}
// expect: There is no function func firstWillWin(n int) bool.
// expect: Found:    func firstWillWin(values []int) bool
