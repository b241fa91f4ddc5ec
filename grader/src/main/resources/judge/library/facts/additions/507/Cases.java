/** Every perfect number in range, which chance would not find. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int perfect : new int[] {6, 28, 496, 8128, 33_550_336}) {
            IntStream.of(perfect - 2, perfect, 2 * perfect).forEach(number -> inputs.add("small", number));
        }
    }
}
