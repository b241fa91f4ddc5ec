class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int n = 1; n <= 24; n++) {
            inputs.add("small", n);
        }
        for (int n = 1000; n > 990; n--) {
            inputs.add("edges", n);
        }
        // Squares, powers of two and numbers with many divisors, each beside a neighbour.
        for (int root = 5; root <= 31; root += 2) {
            inputs.add("edges", root * root);
            inputs.add("edges", root * root - 1);
        }
        for (int n : new int[] {32, 64, 128, 256, 512, 720, 840}) {
            inputs.add("edges", n);
            inputs.add("edges", n - 1);
        }
        for (int i = 0; i < 80; i++) {
            inputs.add("large", 2 * dice.between(13, 494) + i % 2);
        }
    }
}
