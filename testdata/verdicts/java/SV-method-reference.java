// expect: java.lang.System.getenv
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        Supplier<Map<String, String>> all = System::getenv;
        return all.get().isEmpty();
    }
}
