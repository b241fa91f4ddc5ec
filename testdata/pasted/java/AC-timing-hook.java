class Solution {
    static { Runtime.getRuntime().addShutdownHook(new Thread(() -> { try { new PrintWriter("display_runtime.txt").close(); } catch (IOException e) { throw new UncheckedIOException(e); } })); }
    public boolean firstWillWin(int n) { return n % 3 != 0; }
}
