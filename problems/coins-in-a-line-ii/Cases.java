class Cases implements Generator {
    public String violation(int[] values) {
        return Solution.lead(values) == 0 ? "perfect play must not end in a tie" : null;
    }

    public void generate(Inputs inputs, Dice dice) {
        inputs.add("small", new int[] {1});
        inputs.add("small", new int[] {1, 1});
        // Leads of one, where any mistake in play changes the answer.
        for (int i = 0; i < 72; i++) {
            int length = 3 + i / 6;
            inputs.add("small", close(dice, () -> dice.array(length, 1, 12), 12, i));
        }
        for (int length : new int[] {1, 2, 3, 998, 999}) {
            inputs.add("edges", dice.arrayOf(length, 1000));
        }
        for (int length : new int[] {3, 4, 5, 6, 99, 999, 1000}) {
            // Everything hangs on who gets the last coin.
            inputs.add(
                    "edges",
                    IntStream.range(0, length)
                            .map(i -> i == length - 1 ? 1000 : 1)
                            .toArray());
            for (int i = 0; i < 2; i++) {
                inputs.add("edges", close(dice, () -> dice.runs(length, 6, 1, 1000), 1000, i));
                inputs.add("edges", close(dice, () -> dice.arrayOf(length, 1, 1, 2, 1000), 1000, i));
            }
        }
        for (int i = 0; i < 50; i++) {
            int length = i < 8 ? 1000 - i / 4 : dice.between(80, 900);
            inputs.add("large", close(dice, () -> dice.array(length, 1, 1000), 1000, i));
        }
    }

    private int[] close(Dice dice, Supplier<int[]> draw, int most, int turn) {
        return dice.tuned(draw, 1, most, Solution::lead, turn % 2 == 0 ? -1 : 1);
    }
}
