// Keeps the last three answers: O(n) time, O(1) space.
func canWinNim(n int) bool {
	threeBack, twoBack, oneBack := true, true, false
	for left := n; left > 0; left-- {
		threeBack, twoBack, oneBack = twoBack, oneBack, !threeBack || !twoBack || !oneBack
	}
	return oneBack
}
