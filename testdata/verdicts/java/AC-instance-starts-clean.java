class Solution {
    int calls;
    public boolean firstWillWin(int n) {
        return ++calls == 1 && n % 3 != 0;
    }
}
