// The whole domain.
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int n = 1; n <= 200; n++) {
            boolean nearPowerOfTwo =
                    Integer.bitCount(n - 1) == 1 || Integer.bitCount(n) == 1 || Integer.bitCount(n + 1) == 1;
            inputs.add(n <= 12 ? "small" : nearPowerOfTwo || n >= 198 ? "edges" : "large", n);
        }
    }
}
