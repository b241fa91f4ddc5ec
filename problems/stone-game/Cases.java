class Cases implements Generator {
    public String violation(int[] piles) {
        if (piles.length % 2 != 0) {
            return "the number of piles must be even";
        }
        return IntStream.of(piles).sum() % 2 == 0 ? "the total of the piles must be odd" : null;
    }

    public void generate(Inputs inputs, Dice dice) {
        for (int i = 0; i < 42; i++) {
            inputs.add("small", odd(dice, 2 + i % 7 * 2, 9, i % 2 == 0));
        }
        for (int length : new int[] {2, 4, 50, 128}) {
            for (int[] pair : new int[][] {{1, 2}, {500, 499}, {1, 500}}) {
                // One pile differs from all the others, at an end or next to it.
                for (int place : length < 100 ? new int[] {0, 1, length - 1} : new int[] {1}) {
                    int[] piles = dice.arrayOf(length, pair[0]);
                    piles[place] = pair[1];
                    inputs.add("edges", piles);
                }
            }
        }
        for (int i = 0; i < 40; i++) {
            inputs.add("large", odd(dice, i < 2 ? 500 : 2 * dice.between(20, 80), 500, i % 4 != 0));
        }
    }

    // A palindrome is a tie, so one more stone makes a win by exactly one, which any mistake throws away.
    private int[] odd(Dice dice, int length, int most, boolean close) {
        int[] piles = close ? dice.palindrome(length, 1, most - 1) : dice.array(length, 1, most - 1);
        piles[dice.between(0, length - 1)] += 1 - IntStream.of(piles).sum() % 2;
        return piles;
    }
}
