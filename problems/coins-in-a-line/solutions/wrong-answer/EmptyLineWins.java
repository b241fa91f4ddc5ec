// The base case takes in n = 0.
class Solution {
    public boolean firstWillWin(int n) {
        return n <= 2 || n % 3 != 0;
    }
}
