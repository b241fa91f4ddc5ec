func firstWillWin(n int) bool {
	go func() {
		var counts map[int]int
		counts[n]++
	}()
	select {}
}
// expect: nil map
// expect: (line 4)
