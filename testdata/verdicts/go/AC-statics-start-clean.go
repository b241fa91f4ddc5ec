var calls int

func init() { calls++ }
func firstWillWin(n int) bool {
	calls++
	return calls == 2 && n%3 != 0
}
