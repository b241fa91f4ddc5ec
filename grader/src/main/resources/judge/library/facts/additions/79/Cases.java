/** Words from walks over the board. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 80; round++) {
            char[][] board = LetterBoard.of(dice.between(1, 6), dice.between(2, 6), dice.between(3, 9), dice);
            inputs.add("small", board, LetterBoard.walk(board, dice.between(2, 9), dice));
        }
    }
}
