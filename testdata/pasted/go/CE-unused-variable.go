func firstWillWin(n int) bool {
	rest := n % 3
	return n%3 != 0
}
// expect: Line 2: 
// expect: rest
