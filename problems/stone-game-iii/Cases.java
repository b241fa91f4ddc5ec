class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        // Ties and leads of one, where any mistake in play changes the answer.
        for (int i = 0; i < 84; i++) {
            int length = 1 + i / 6;
            inputs.add("small", close(dice, () -> dice.array(length, -9, 9), 9, i));
        }
        for (int length : new int[] {1, 2, 3, 4, 5, 6, 7, 600, 601}) {
            for (int value : new int[] {-1000, 0, 1000}) {
                inputs.add("edges", dice.arrayOf(length, value));
            }
        }
        for (int i = 0; i < 9; i++) {
            inputs.add("edges", close(dice, () -> dice.runs(300, 40, -1000, -1, 0, 1000), 1000, i));
            inputs.add("edges", close(dice, () -> dice.array(dice.between(60, 200), -1000, -1), 1000, i));
        }
        inputs.add("edges", new int[2000]);
        // Few are of the largest size, as those in inputs/, which drive the lead to its extremes, are too.
        for (int i = 0; i < 32; i++) {
            int length = i == 0 ? 50_000 : i <= 3 ? 9999 : dice.between(100, 2000);
            int most = i == 3 ? 9 : 1000;
            inputs.add("large", close(dice, () -> dice.array(length, -most, most), most, i));
        }
        // A tie whose totals are too large for a float.
        inputs.add("large", dice.arrayOf(17_400, 999));
    }

    private int[] close(Dice dice, Supplier<int[]> draw, int most, int turn) {
        return dice.tuned(draw, -most, most, Solution::lead, turn % 3 - 1);
    }
}
