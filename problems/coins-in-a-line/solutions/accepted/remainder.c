// The losing lines are the multiples of 3. O(1).
bool firstWillWin(int n) {
    return n % 3 != 0;
}
