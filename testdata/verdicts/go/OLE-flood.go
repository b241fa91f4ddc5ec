func firstWillWin(n int) bool {
	for {
		fmt.Printf("%60d\n", n)
	}
}
