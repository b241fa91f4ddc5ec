// Both players always subtract as much as they can.
// Editorial: Always subtracting
class Solution {
    public boolean divisorGame(int n) {
        int x = n / 2;
        while (x > 0 && n % x != 0) {
            x--;
        }
        return x > 0 && !divisorGame(n - x);
    }
}
