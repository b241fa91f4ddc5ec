class Game implements Rules<Integer> {
    public Integer start(int n) {
        return n;
    }

    public Style style() {
        return Style.WIN_OR_LOSE;
    }

    public List<Move<Integer>> moves(Integer stones) {
        return IntStream.rangeClosed(1, (int) Math.sqrt(stones))
                .map(root -> root * root)
                .mapToObj(square -> new Move<>("" + square, "take " + square, 0, stones - square))
                .toList();
    }

    public String describe(Integer stones) {
        return stones == 1 ? "1 stone" : stones + " stones";
    }

    public Object answer(Integer start, long lead) {
        return lead > 0;
    }
}
