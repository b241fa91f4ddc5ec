class Cases implements Generator {
    private final boolean[] wins = Solution.sieve(100_000);

    public void generate(Inputs inputs, Dice dice) {
        for (int n = 1; n <= 39; n++) {
            inputs.add("small", n);
        }
        inputs.add("edges", 100_000);
        inputs.add("edges", 316 * 316);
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
        // Few are of the largest size, as each takes a plain Python solution seconds.
        for (int i = 0; i < 44; i++) {
            int least = i < 4 ? 80_000 : 2000;
            int most = i < 4 ? 100_000 : i < 10 ? 40_000 : 9000;
            long moves = i % 2;
            inputs.add("large", dice.until(() -> dice.between(least, most), n -> winningMoves(n) == moves));
        }
    }

    private long winningMoves(int n) {
        return IntStream.rangeClosed(1, (int) Math.sqrt(n))
                .filter(root -> !wins[n - root * root])
                .count();
    }
}
