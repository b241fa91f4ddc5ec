class Game implements Rules<Integer>, Drawn<Integer> {
    public Integer start(int n) {
        return n;
    }

    public Style style() {
        return Style.WIN_OR_LOSE;
    }

    public List<Move<Integer>> moves(Integer coins) {
        return IntStream.rangeClosed(1, Math.min(2, coins))
                .mapToObj(taken -> new Move<>("" + taken, "take " + taken, 0, coins - taken))
                .toList();
    }

    public String describe(Integer coins) {
        return coins == 1 ? "1 coin" : coins + " coins";
    }

    public Layout layout(Integer coins) {
        return Layout.coins(coins);
    }

    public Object answer(Integer start, long lead) {
        return lead > 0;
    }
}
