// A rolling row of the mover's leads: O(n^2) time, O(n) space.
func stoneGame(piles []int) bool {
	lead := append([]int{}, piles...)
	for i := len(piles) - 2; i >= 0; i-- {
		for j := i + 1; j < len(piles); j++ {
			lead[j] = piles[i] - lead[j]
			if right := piles[j] - lead[j-1]; right > lead[j] {
				lead[j] = right
			}
		}
	}
	return lead[len(piles)-1] > 0
}
