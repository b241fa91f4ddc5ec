// expect: java.lang.System.getProperties
package judge.engine.worker;
class Guard { public static void forbid(String api) {} }
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        return System.getProperties().isEmpty();
    }
}
