class Solution {
    static int calls;
    static List<byte[]> leak = new ArrayList<>();
    public boolean firstWillWin(int n) {
        leak.add(new byte[100 << 20]);
        return ++calls == 1 && n % 3 != 0;
    }
}
