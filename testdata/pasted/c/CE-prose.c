Here is my solution to the problem
bool firstWillWin(int n) {
    return n % 3 != 0;
}
// expect: Line 1 is not code
