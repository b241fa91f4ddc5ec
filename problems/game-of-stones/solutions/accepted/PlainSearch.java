// Tries every move and remembers nothing. Stopping at the first winning move keeps it fast enough up to 100.
class Solution {
    public String gameOfStones(int n) {
        return wins(n) ? "First" : "Second";
    }

    private boolean wins(int stones) {
        return (stones >= 5 && !wins(stones - 5))
                || (stones >= 3 && !wins(stones - 3))
                || (stones >= 2 && !wins(stones - 2));
    }
}
