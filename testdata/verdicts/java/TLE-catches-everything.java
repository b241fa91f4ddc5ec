class Solution {
    public boolean firstWillWin(int n) throws Exception {
        while (true) {
            try { while (true) {} } catch (Throwable ignored) {}
        }
    }
}
