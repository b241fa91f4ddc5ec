func firstWillWin(n int) bool {
	var held [][]byte
	for len(held) < 1000 {
		held = append(held, bytes.Repeat([]byte{1}, 1<<20))
	}
	return n%3 != 0
}
