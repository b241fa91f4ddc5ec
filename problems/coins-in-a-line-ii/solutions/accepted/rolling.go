// The mover's leads from the next two coins on: O(n) time, O(1) space.
func firstWillWin(values []int) bool {
	next, after := values[len(values)-1], 0
	for i := len(values) - 2; i >= 0; i-- {
		rest := values[i+1] - after
		if -next > rest {
			rest = -next
		}
		next, after = values[i]+rest, next
	}
	return next > 0
}
