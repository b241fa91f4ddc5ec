// Every n up to 110. Beyond that each takes a plain Python solution a good part of a second, so there are few: mostly
// those where the best first guess moves, as a search of too few guesses goes wrong there first, and at times only
// there.
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int n = 1; n <= 12; n++) {
            inputs.add("small", n);
        }
        // From the top down, so that plain search meets a hopeless case at once.
        for (int n : new int[] {200, 129, 128, 127, 65, 64, 63, 33, 32, 31, 17, 16, 15}) {
            inputs.add("edges", n);
        }
        for (int n : new int[] {152, 144, 136, 124, 123, 122, 119, 116, 113}) {
            inputs.add("large", n);
        }
        for (int n = 110; n > 12; n--) {
            inputs.add("large", n);
        }
    }
}
