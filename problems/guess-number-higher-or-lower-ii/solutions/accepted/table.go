// An interval table: O(n^3) time, O(n^2) space.
func getMoneyAmount(n int) int {
	cost := make([][]int, n+2)
	for low := range cost {
		cost[low] = make([]int, n+1)
	}
	for low := n; low >= 1; low-- {
		for high := low + 1; high <= n; high++ {
			cost[low][high] = math.MaxInt
			for x := low; x <= high; x++ {
				worst := cost[low][x-1]
				if cost[x+1][high] > worst {
					worst = cost[x+1][high]
				}
				if x+worst < cost[low][high] {
					cost[low][high] = x + worst
				}
			}
		}
	}
	return cost[1][n]
}
