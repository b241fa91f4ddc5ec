class Tally {
    private int best;

    public void add(int score) {
        best = Math.max(best, score);
    }

    public int best() {
        return best;
    }
}
