func firstWillWin(n int) bool {
	time.Sleep(100 * time.Second)
	return n%3 != 0
}
