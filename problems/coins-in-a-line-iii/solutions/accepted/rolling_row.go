// A rolling row of the mover's leads: O(n^2) time, O(n) space.
func firstWillWin(values []int) bool {
	lead := append([]int{}, values...)
	for i := len(values) - 2; i >= 0; i-- {
		for j := i + 1; j < len(values); j++ {
			lead[j] = values[i] - lead[j]
			if right := values[j] - lead[j-1]; right > lead[j] {
				lead[j] = right
			}
		}
	}
	return lead[len(values)-1] > 0
}
