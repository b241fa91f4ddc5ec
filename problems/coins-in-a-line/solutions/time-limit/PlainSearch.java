// Tries both moves and remembers nothing: exponential time.
class Solution {
    public boolean firstWillWin(int n) {
        return n > 0 && (n <= 2 || !firstWillWin(n - 1) || !firstWillWin(n - 2));
    }
}
