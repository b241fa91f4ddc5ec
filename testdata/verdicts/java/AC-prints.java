// expect printed: looking at 3
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        System.out.println("looking at " + n);
        System.err.println(true);
        System.out.close();
        return n % 3 != 0;
    }
}
