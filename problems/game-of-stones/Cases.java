// The whole domain.
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int n = 1; n <= 29; n++) {
            inputs.add("small", n);
        }
        // From the top down, so that plain search meets a hopeless case at once.
        for (int n = 100; n > 29; n--) {
            inputs.add(n >= 84 ? "edges" : "large", n);
        }
    }
}
