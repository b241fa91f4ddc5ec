class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int n = 1; n <= 20; n++) {
            inputs.add("small", n);
        }
        // The first huge heap is below the top bound, so a table runs out of memory before n + 1 can overflow.
        for (int below : new int[] {3, 0, 1, 2, 4, 7, 11}) {
            inputs.add("edges", Integer.MAX_VALUE - below);
        }
        for (int power = 5; power <= 30; power++) {
            inputs.add("edges", 1 << power);
            inputs.add("edges", (1 << power) + dice.oneOf(-3, -2, -1, 1, 2, 3));
        }
        for (int i = 0; i < 30; i++) {
            int multiple = 4 * dice.between(i < 10 ? 400_000_000 : 6, i < 20 ? 536_870_910 : 2000);
            inputs.add("large", multiple);
            inputs.add("large", multiple + 1 + i % 3);
        }
    }
}
