class Game implements Rules<Row> {
    public Row start(int[] stoneValue) {
        return Row.of(stoneValue);
    }

    public Style style() {
        return Style.SCORE;
    }

    public List<Move<Row>> moves(Row stones) {
        return stones.takingFromFront(3, stones::withoutFirst);
    }

    public String describe(Row stones) {
        return stones.toString();
    }

    public Object answer(Row start, long lead) {
        return lead > 0 ? "Alice" : lead < 0 ? "Bob" : "Tie";
    }
}
