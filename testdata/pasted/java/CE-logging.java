// expect: java.util.logging.Level is not in java.base
import java.util.logging.Level;
class Solution { public boolean firstWillWin(int n) { return n % 3 > Level.OFF.intValue(); } }
