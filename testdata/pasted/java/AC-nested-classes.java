// expect note: Judged Solution.Solution1
public class Solution {
    class Solution1 { public boolean firstWillWin(int n) { return n % 3 != 0; } }
    public static class Solution2 { public boolean firstWillWin(int n) { return true; } }
}
