// problem: nim-game
// expect: overflowed the stack: look for recursion that does not end (line 9)
class Solution {
    static class Position extends ArrayList<Integer> {
        final Position next;

        Position(int n) {
            super(n > 0 ? new ArrayList<>(0) : List.of());
            next = new Position(n + 1);
        }
    }

    public boolean canWinNim(int n) { return new Position(n).isEmpty(); }
}
