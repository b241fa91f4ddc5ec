/** Words from walks over the board, and many that share a long start and then fail. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 52; round++) {
            boolean large = round < 2;
            char[][] board = LetterBoard.of(
                    large ? 12 : dice.between(1, 5),
                    large ? 12 : dice.between(2, 5),
                    large ? 4 : dice.between(2, 9),
                    dice);
            Set<String> words = new LinkedHashSet<>();
            for (int tries = 0; tries < (large ? 30_000 : 8); tries++) {
                words.add(
                        large
                                ? LetterBoard.walk(board, 8, dice)
                                        + (char) ('a' + dice.between(0, 25))
                                        + (char) ('a' + dice.between(0, 25))
                                : LetterBoard.walk(board, dice.between(1, 6), dice));
            }
            inputs.add(large ? "large" : "small", board, words);
        }
    }
}
