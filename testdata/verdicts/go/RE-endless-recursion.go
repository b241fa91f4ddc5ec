func firstWillWin(n int) bool {
	return !firstWillWin(n + 1)
}
// expect: overflowed the stack
