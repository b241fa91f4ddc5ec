func firstWillWin(n int) bool {
	rests := []int{n % 3, math.MaxInt}
	sort.Ints(rests)
	return strconv.Itoa(rests[0]) != "0"
}
