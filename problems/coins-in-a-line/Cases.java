class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int n = 0; n <= 24; n++) {
            inputs.add("small", n);
        }
        for (int around : new int[] {100, 128, 256, 1000, 10_000, 32_768, 65_536, 99_996, 99_999}) {
            for (int n = around - 1; n <= around + 1; n++) {
                inputs.add("edges", n);
            }
        }
        for (int i = 0; i < 30; i++) {
            int multiple = 3 * dice.between(9, i < 6 ? 33_000 : 3000);
            inputs.add("large", multiple);
            inputs.add("large", multiple + 1 + i % 2);
        }
    }
}
