// Tries every move and remembers nothing: exponential time.
class Solution {
    public String gameOfStones(int n) {
        return wins(n) ? "First" : "Second";
    }

    private boolean wins(int stones) {
        boolean wins = false;
        for (int taken : new int[] {2, 3, 5}) {
            wins |= taken <= stones && !wins(stones - taken);
        }
        return wins;
    }
}
