class Solution {
    static List<int[]> kept = new ArrayList<>();
    public boolean firstWillWin(int n) {
        while (true) kept.add(new int[100_000]);
    }
}
