class Cases implements Generator {
    public String violation(int[] values) {
        return Solution.lead(values) == 0 ? "perfect play must not end in a tie" : null;
    }

    public void generate(Inputs inputs, Dice dice) {
        for (int i = 0; i < 60; i++) {
            inputs.add("small", close(dice, 2 + i % 12, 9, i / 12 == 1 ? 1 : -1));
        }
        for (int i = 0; i < 12; i++) {
            inputs.add("small", close(dice, 3 + i % 6 * 2, 30, 1));
        }
        for (int length : new int[] {1, 3, 99}) {
            inputs.add("edges", dice.arrayOf(length, 1));
            inputs.add("edges", dice.arrayOf(length, 1000));
        }
        inputs.add("edges", new int[] {1, 1000});
        inputs.add("edges", new int[] {1000, 999});
        for (int length : new int[] {3, 5, 7, 21, 45, 63, 101, 151}) {
            inputs.add(
                    "edges",
                    IntStream.range(0, length).map(i -> i % 2 == 0 ? 1 : 1000).toArray());
            inputs.add("edges", dice.tuned(() -> dice.arrayOf(length, 1, 2, 999, 1000), 1, 1000, Solution::lead, -1));
            inputs.add("edges", dice.tuned(() -> dice.runs(length, 5, 1, 1000), 1, 1000, Solution::lead, 1));
        }
        inputs.add("large", close(dice, 500, 1000, 1));
        for (int i = 0; i < 44; i++) {
            inputs.add(
                    "large",
                    close(
                            dice,
                            i < 2 ? 499 : i % 11 == 0 ? 120 : 2 * dice.between(20, 65) + 1,
                            1000,
                            i % 2 == 0 ? -1 : 1));
        }
    }

    // A lead of one, where any mistake in play changes the answer. An even line is never lost, and a palindrome is its
    // tie.
    private int[] close(Dice dice, int length, int most, int lead) {
        boolean even = length % 2 == 0;
        return dice.tuned(
                () -> even ? dice.palindrome(length, 1, most) : dice.array(length, 1, most),
                1,
                most,
                Solution::lead,
                even ? 1 : lead);
    }
}
