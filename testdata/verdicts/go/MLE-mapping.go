func firstWillWin(n int) bool {
	return len(make([]int, n+1<<30)) > 0
}
