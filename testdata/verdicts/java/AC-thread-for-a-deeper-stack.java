class Solution {
    int count(int n) { return n == 0 ? 0 : 1 + count(n - 1); }
    public boolean firstWillWin(int n) throws Exception {
        int[] counted = new int[1];
        Thread thread = new Thread(null, () -> counted[0] = count(n), "deep", 1L << 32);
        thread.start();
        thread.join();
        return counted[0] % 3 != 0;
    }
}
