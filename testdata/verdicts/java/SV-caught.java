// expect: java.lang.ProcessBuilder, which the sandbox forbids (line 4)
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        try { new ProcessBuilder(); } catch (Throwable ignored) {}
        return n % 3 != 0;
    }
}
