// Every n up to 130, and a third of the rest: each of those takes a plain Python solution about a second.
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int n = 1; n <= 200; n++) {
            boolean nearPowerOfTwo =
                    Integer.bitCount(n - 1) == 1 || Integer.bitCount(n) == 1 || Integer.bitCount(n + 1) == 1;
            if (n <= 130 || n >= 198 || n % 3 == 0) {
                inputs.add(n <= 12 ? "small" : nearPowerOfTwo || n >= 198 ? "edges" : "large", n);
            }
        }
    }
}
