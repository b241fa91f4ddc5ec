class Game implements Rules<Integer> {
    public Integer start(int n) {
        return n;
    }

    public Style style() {
        return Style.WIN_OR_LOSE;
    }

    public List<Move<Integer>> moves(Integer n) {
        return IntStream.range(1, n)
                .filter(divisor -> n % divisor == 0)
                .mapToObj(divisor -> new Move<>("" + divisor, "subtract " + divisor, 0, n - divisor))
                .toList();
    }

    public String describe(Integer n) {
        return "the number " + n;
    }

    public Object answer(Integer start, long lead) {
        return lead > 0;
    }
}
