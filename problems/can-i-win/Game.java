class Game implements Rules<Game.Pool>, Drawn<Game.Pool> {
    // Bit k of "unused" stands for the number k.
    record Pool(int unused, int needed, boolean started) {
        IntStream numbers() {
            return IntStream.rangeClosed(1, 20).filter(k -> (unused >> k & 1) == 1);
        }
    }

    public Pool start(int maxChoosableInteger, int desiredTotal) {
        return new Pool((2 << maxChoosableInteger) - 2, desiredTotal, false);
    }

    public Style style() {
        return Style.WIN_OR_LOSE;
    }

    public List<Move<Pool>> moves(Pool pool) {
        if (pool.started && pool.needed <= 0) {
            return List.of();
        }
        return pool.numbers()
                .mapToObj(
                        k -> new Move<>("" + k, "pick " + k, 0, new Pool(pool.unused ^ 1 << k, pool.needed - k, true)))
                .toList();
    }

    // When the numbers run out short of the goal, nobody has won.
    public int outcome(Pool pool) {
        return pool.needed <= 0 ? -1 : 0;
    }

    public String describe(Pool pool) {
        return Math.max(0, pool.needed) + " to go, from {"
                + pool.numbers().mapToObj(Integer::toString).collect(Collectors.joining(" ")) + "}";
    }

    public Layout layout(Pool pool) {
        return Layout.tiles(pool.numbers());
    }

    public Object answer(Pool start, long lead) {
        return lead > 0;
    }
}
