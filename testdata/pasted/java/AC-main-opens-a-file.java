public class Solution {
    public boolean firstWillWin(int n) { return n % 3 != 0; }
    public static void main(String[] args) throws Exception {
        System.out.println(new Solution().firstWillWin(new Scanner(new File("input.txt")).nextInt()));
    }
}
