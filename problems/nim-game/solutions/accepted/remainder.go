// The losing heaps are the multiples of 4. O(1).
func canWinNim(n int) bool {
	return n%4 != 0
}
