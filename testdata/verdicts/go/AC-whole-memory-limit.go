func firstWillWin(n int) bool {
	held := make([]byte, 240<<20)
	for i := 0; i < len(held); i += 1 << 20 {
		held[i] = 1
	}
	return n%3 != 0
}
