class Game implements Rules<Row> {
    public Row start(int[] values) {
        return Row.of(values);
    }

    public Style style() {
        return Style.SCORE;
    }

    public List<Move<Row>> moves(Row coins) {
        return coins.takingFromFront(2, coins::withoutFirst);
    }

    public String describe(Row coins) {
        return coins.toString();
    }

    public Object answer(Row start, long lead) {
        return lead > 0;
    }
}
