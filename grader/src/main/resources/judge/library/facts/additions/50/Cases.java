/** The extreme exponents, with the few bases that they allow. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int n : new int[] {Integer.MIN_VALUE, Integer.MIN_VALUE + 1, Integer.MAX_VALUE, Integer.MAX_VALUE - 1}) {
            for (double x : new double[] {1, -1, n < 0 ? 2 : 0.5, n < 0 ? -2 : -0.00001, 1.000000001, -0.999999999}) {
                inputs.add("large", x, n);
            }
        }
        for (int round = 0; round < 40; round++) {
            inputs.add("small", dice.between(-2000, 2000) / 1000.0, dice.between(-9, 9));
        }
    }
}
