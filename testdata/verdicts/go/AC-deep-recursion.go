func depth(n int) int {
	if n == 0 {
		return 0
	}
	return depth(n-1) + 1
}
func firstWillWin(n int) bool {
	return depth(100000) == 100000 && n%3 != 0
}
