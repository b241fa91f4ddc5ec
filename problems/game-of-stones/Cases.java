// The whole domain.
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int n = 1; n <= 100; n++) {
            inputs.add(n <= 29 ? "small" : n >= 84 ? "edges" : "large", n);
        }
    }
}
