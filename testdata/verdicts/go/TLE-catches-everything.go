func firstWillWin(n int) bool {
	defer func() { recover() }()
	for {
		n++
	}
}
