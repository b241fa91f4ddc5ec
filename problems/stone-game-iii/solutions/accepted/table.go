// A table of the mover's leads, from the right: O(n) time and space.
func stoneGameIII(stoneValue []int) string {
	lead := make([]int, len(stoneValue)+1)
	for i := len(stoneValue) - 1; i >= 0; i-- {
		lead[i] = math.MinInt
		for last, taken := i, 0; last < i+3 && last < len(stoneValue); last++ {
			taken += stoneValue[last]
			if taken-lead[last+1] > lead[i] {
				lead[i] = taken - lead[last+1]
			}
		}
	}
	switch {
	case lead[0] > 0:
		return "Alice"
	case lead[0] < 0:
		return "Bob"
	}
	return "Tie"
}
