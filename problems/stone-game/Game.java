class Game implements Rules<Row> {
    public Row start(int[] piles) {
        return Row.of(piles);
    }

    public Style style() {
        return Style.SCORE;
    }

    public List<Move<Row>> moves(Row piles) {
        return piles.takingAnEnd();
    }

    public String describe(Row piles) {
        return piles.toString();
    }

    public Object answer(Row start, long lead) {
        return lead > 0;
    }
}
