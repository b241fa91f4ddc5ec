// A memo over the bit mask of used numbers: O(n 2^n) time, O(2^n) space.
func canIWin(maxChoosableInteger int, desiredTotal int) bool {
	memo := map[int]bool{}
	var wins func(used, needed int) bool
	wins = func(used, needed int) bool {
		found, known := memo[used]
		for k := maxChoosableInteger; k >= 1 && !known && !found; k-- {
			found = used&(1<<k) == 0 && (k >= needed || !wins(used|1<<k, needed-k))
		}
		if !known {
			memo[used] = found
		}
		return found
	}
	return maxChoosableInteger*(maxChoosableInteger+1)/2 >= desiredTotal && wins(0, desiredTotal)
}
