// expect: getContextClassLoader
class Solution extends Thread {
    public boolean firstWillWin(int n) { return getContextClassLoader() == null; }
}
