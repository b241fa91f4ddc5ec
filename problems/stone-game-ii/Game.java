class Game implements Rules<Game.Table> {
    record Table(Row piles, int m) {}

    public Table start(int[] piles) {
        return new Table(Row.of(piles), 1);
    }

    public Style style() {
        return Style.SCORE;
    }

    public List<Move<Table>> moves(Table table) {
        return table.piles.takingFromFront(
                2 * table.m, x -> new Table(table.piles.withoutFirst(x), Math.max(table.m, x)));
    }

    public String describe(Table table) {
        return table.piles + ", M = " + table.m;
    }

    public Object answer(Table start, long lead) {
        return (start.piles.sum() + lead) / 2;
    }
}
