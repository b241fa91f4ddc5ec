class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int most = 1; most <= 6; most++) {
            for (int total = most <= 3 ? 0 : most; total <= sum(most) + 1; total++) {
                inputs.add("small", most, total);
            }
        }
        for (int most : new int[] {7, 8, 11, 14, 15, 19, 20}) {
            for (int total : new int[] {0, most, most + 1, most + 2, sum(most) - 1, sum(most), sum(most) + 1}) {
                inputs.add("edges", most, total);
            }
        }
        inputs.add("edges", 1, 300);
        inputs.add("edges", 19, 300);
        inputs.add("edges", 20, 300);
        // Few are of the largest size, as each takes a plain Python solution seconds.
        for (int i = 0; i < 84; i++) {
            int most = i < 8 ? 20 - i / 2 : 7 + i / 2 % 10;
            boolean wanted = i % 2 == 0;
            inputs.add(
                    "large",
                    most,
                    dice.until(
                            () -> dice.between(most + 2, sum(most)),
                            total -> new Solution().canIWin(most, total) == wanted));
        }
    }

    // Needing the whole pool makes the search longest.
    public Object[] ofSize(int size, Dice dice) {
        return new Object[] {size, sum(size)};
    }

    private static int sum(int most) {
        return most * (most + 1) / 2;
    }
}
