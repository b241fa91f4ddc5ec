// A table of winning and losing positions: O(n) time and space.
class Solution {
    public String gameOfStones(int n) {
        boolean[] wins = new boolean[n + 1];
        for (int stones = 0; stones <= n; stones++) {
            for (int taken : new int[] {2, 3, 5}) {
                wins[stones] |= taken <= stones && !wins[stones - taken];
            }
        }
        return wins[n] ? "First" : "Second";
    }
}
