// The base case takes in n = 0.
// Editorial: Writing the base case
class Solution {
    public boolean firstWillWin(int n) {
        return n <= 2 || n % 3 != 0;
    }
}
