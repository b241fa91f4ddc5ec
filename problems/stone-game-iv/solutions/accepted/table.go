// A pile wins if taking some square leaves one that loses: O(n sqrt n) time, O(n) space.
func winnerSquareGame(n int) bool {
	wins := make([]bool, n+1)
	for pile := 1; pile <= n; pile++ {
		for root := 1; root*root <= pile && !wins[pile]; root++ {
			wins[pile] = !wins[pile-root*root]
		}
	}
	return wins[n]
}
