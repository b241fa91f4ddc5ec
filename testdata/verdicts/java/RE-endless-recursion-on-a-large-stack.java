// problem: nim-game
// expect: overflowed the stack: look for recursion that does not end (line 7)
class Solution {
    boolean wins;

    boolean search(int n) {
        boolean otherWins = search(n + 1);
        return !otherWins;
    }

    public boolean canWinNim(int n) throws InterruptedException {
        Thread deep = new Thread(null, () -> wins = search(n), "deep", 1 << 28);
        deep.start();
        deep.join();
        return wins;
    }
}
