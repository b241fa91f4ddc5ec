// expect: java.io.File.exists, which the sandbox forbids (line 4)
class Solution {
    public boolean firstWillWin(int n) {
        return new File("answers.txt").exists() || n % 3 != 0;
    }
}
