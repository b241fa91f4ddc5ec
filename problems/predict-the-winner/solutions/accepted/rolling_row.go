// A rolling row of the mover's leads: O(n^2) time, O(n) space.
func predictTheWinner(nums []int) bool {
	lead := append([]int{}, nums...)
	for i := len(nums) - 2; i >= 0; i-- {
		for j := i + 1; j < len(nums); j++ {
			lead[j] = nums[i] - lead[j]
			if right := nums[j] - lead[j-1]; right > lead[j] {
				lead[j] = right
			}
		}
	}
	return lead[len(nums)-1] >= 0
}
