// Suffix sums, and a table over the index and M: O(n^3) time, O(n^2) space.
func stoneGameII(piles []int) int {
	n, left := len(piles), 0
	best := make([][]int, n+1)
	best[n] = make([]int, n+1)
	for i := n - 1; i >= 0; i-- {
		left += piles[i]
		best[i] = make([]int, n+1)
		for m := 1; m <= n; m++ {
			for x, next := 1, m; x <= 2*m && i+x <= n; x++ {
				if x > m {
					next = x
				}
				if own := left - best[i+x][next]; own > best[i][m] {
					best[i][m] = own
				}
			}
		}
	}
	return best[0][1]
}
