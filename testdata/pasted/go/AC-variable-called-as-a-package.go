func firstWillWin(n int) bool {
	list := &ListNode{Val: n % 3}
	return list.Val != 0
}
