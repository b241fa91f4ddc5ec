class Solution {
    public boolean firstWillWin(int n) throws Exception {
        byte[] all = new byte[255 << 20];
        all[n] = 1;
        return n % 3 != 0;
    }
}
