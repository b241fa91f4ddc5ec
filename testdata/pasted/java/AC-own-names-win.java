class Pair { int first; }
class List { Pair head = new Pair(); }
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        return n % 3 != new List().head.first;
    }
}
