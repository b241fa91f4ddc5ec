class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int n = 0; n <= 24; n++) {
            inputs.add("small", n);
        }
        for (int around : new int[] {100, 128, 256, 1000, 4096, 10_000}) {
            for (int n = around - 1; n <= around + 1; n++) {
                inputs.add("edges", n);
            }
        }
        // Few are this large, as each takes a plain Python solution a tenth of a second.
        for (int n : new int[] {32_768, 32_769, 65_537, 99_999, 100_000}) {
            inputs.add("edges", n);
        }
        for (int i = 0; i < 30; i++) {
            int multiple = 3 * dice.between(9, i < 1 ? 33_000 : 1500);
            inputs.add("large", multiple);
            inputs.add("large", multiple + 1 + i % 2);
        }
    }
}
