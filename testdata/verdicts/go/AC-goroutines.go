func firstWillWin(n int) bool {
	answers := make(chan bool)
	for i := 0; i < 1000; i++ {
		go func() { answers <- n%3 != 0 }()
	}
	return <-answers
}
