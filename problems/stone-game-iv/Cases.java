class Cases implements Generator {
    private final boolean[] wins = Solution.sieve(100_000);

    public void generate(Inputs inputs, Dice dice) {
        for (int n = 1; n <= 39; n++) {
            inputs.add("small", n);
        }
        inputs.add("edges", 100_000);
        inputs.add("edges", 150 * 150);
        inputs.add(
                "edges",
                IntStream.iterate(100_000, n -> n - 1)
                        .filter(n -> !wins[n])
                        .findFirst()
                        .getAsInt());
        // Piles with a single winning move catch a search that stops early or skips a square.
        for (int i = 0; i < 20; i++) {
            inputs.add("edges", dice.until(() -> dice.between(40, 3000), n -> winningMoves(n) == 1));
            inputs.add("edges", dice.until(() -> dice.between(40, 3000), n -> !wins[n]));
        }
        // Only this one is of the largest size, as each takes a plain Python solution seconds. It is the pile whose
        // least winning square is the largest, so it catches any search that tries too few squares.
        inputs.add(
                "large",
                IntStream.rangeClosed(1, 100_000)
                        .filter(n -> wins[n])
                        .boxed()
                        .max(Comparator.comparing(this::leastWinningRoot))
                        .get());
        for (int i = 0; i < 44; i++) {
            int least = i < 4 ? 10_000 : 2000;
            int most = i < 2 ? 30_000 : i < 4 ? 15_000 : 6000;
            long moves = i % 2;
            inputs.add("large", dice.until(() -> dice.between(least, most), n -> winningMoves(n) == moves));
        }
    }

    private long winningMoves(int n) {
        return IntStream.rangeClosed(1, (int) Math.sqrt(n))
                .filter(root -> !wins[n - root * root])
                .count();
    }

    private int leastWinningRoot(int n) {
        return IntStream.iterate(1, root -> root + 1)
                .filter(root -> !wins[n - root * root])
                .findFirst()
                .getAsInt();
    }
}
