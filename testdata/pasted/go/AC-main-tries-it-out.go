func firstWillWin(n int) bool {
	return n%3 != 0
}

func main() { panic(firstWillWin(3)) }
