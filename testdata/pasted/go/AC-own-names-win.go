type (
	ListNode struct{ Val byte }
)

var heap = ListNode{}

func min(n int) int { return n % 3 }
func firstWillWin(n int) bool {
	return heap.Val != 1 && min(n) != 0 && `"` != ""
}
