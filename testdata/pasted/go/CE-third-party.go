import "github.com/someone/helpers"
func firstWillWin(n int) bool {
	return helpers.Wins(n)
}
// expect: Line 1: The package github.com/someone/helpers is not available
