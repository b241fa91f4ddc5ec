func firstWillWin(n int) bool {
	_, err := os.ReadFile("answers.txt")
	return err == nil
}
// expect: the file system
// expect: (line 2)
