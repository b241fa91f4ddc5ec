// The whole board.
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int x = 1; x <= 15; x++) {
            for (int y = 1; y <= 15; y++) {
                boolean border = Math.min(x, y) == 1 || Math.max(x, y) >= 14;
                inputs.add(Math.max(x, y) <= 8 ? "small" : border ? "edges" : "large", x, y);
            }
        }
    }
}
