class Solution {
    static class Counter {
        static int calls;
    }
    public boolean firstWillWin(int n) {
        return ++Counter.calls == 1 && n % 3 != 0;
    }
}
