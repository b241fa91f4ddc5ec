func firstWillWin(n int) bool {
	table := make([]bool, 3)
	return table[n+3]
}
// expect: index out of range
// expect: (line 3)
// expect: in firstWillWin
