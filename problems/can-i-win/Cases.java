class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int most = 1; most <= 6; most++) {
            for (int total = most <= 3 ? 0 : most; total <= sum(most) + 1; total++) {
                inputs.add("small", most, total);
            }
        }
        // From the top down, so that plain search meets a hopeless case at once.
        for (int most : new int[] {20, 19, 15, 14, 11, 8, 7}) {
            for (int total : new int[] {0, most, most + 1, most + 2, sum(most) - 1, sum(most), sum(most) + 1}) {
                inputs.add("edges", most, total);
            }
        }
        inputs.add("edges", 1, 300);
        inputs.add("edges", 19, 300);
        inputs.add("edges", 20, 300);
        // A long loss and win. The very costliest take twenty times as long if only losses are remembered.
        inputs.add("large", 20, 195);
        inputs.add("large", 20, 111);
        for (int i = 0; i < 84; i++) {
            int most = i < 4 ? 18 - i / 2 : 7 + i / 2 % 9;
            boolean wanted = i % 2 == 0;
            inputs.add(
                    "large",
                    most,
                    dice.until(
                            () -> dice.between(most + 2, sum(most)),
                            total -> new Solution().canIWin(most, total) == wanted));
        }
    }

    // Needing three quarters of the pool makes the search about the longest.
    public Object[] ofSize(int size, Dice dice) {
        return new Object[] {size, sum(size) * 3 / 4};
    }

    private static int sum(int most) {
        return most * (most + 1) / 2;
    }
}
