func firstWillWin(n int) bool {
	fmt.Print("thinking")
	println("panic: not really")
	log.Print("logged")
	return n%3 != 0
}
// expect printed: thinking
// expect printed: panic: not really
