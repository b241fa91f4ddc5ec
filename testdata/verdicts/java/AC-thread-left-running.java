class Solution {
    public boolean firstWillWin(int n) throws Exception {
        new Thread(() -> { while (true) {} }).start();
        return n % 3 != 0;
    }
}
