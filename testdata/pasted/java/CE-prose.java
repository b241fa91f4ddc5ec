// expect: Line 2 is not code
Here is my solution for this week:
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        return n % 3 != 0;
    }
}
