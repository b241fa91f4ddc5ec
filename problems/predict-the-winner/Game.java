class Game implements Rules<Row> {
    public Row start(int[] nums) {
        return Row.of(nums);
    }

    public Style style() {
        return Style.SCORE;
    }

    public List<Move<Row>> moves(Row row) {
        return row.takingAnEnd();
    }

    public String describe(Row row) {
        return row.toString();
    }

    public Object answer(Row start, long lead) {
        return lead >= 0;
    }
}
