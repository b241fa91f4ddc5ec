class Family implements Inventor {
    public void invent(Blanks blanks, Dice dice) {
        blanks.fill("title", rulingOut(blanks, dice) + " " + goal(blanks, dice));
        int divisor = dice.between(3, 12);
        int factor = dice.between(2, 4);
        switch (dice.between(1, 3)) {
            case 1 ->
                blanks.fill("worth", "tile + after % " + divisor)
                        .fill(
                                "worthInWords",
                                "its number, plus the remainder of the new running total divided by " + divisor);
            case 2 ->
                blanks.fill("worth", "tile * (1 + picks % " + factor + ")")
                        .fill(
                                "worthInWords",
                                "its number times a multiplier. That is 1 on the game's first pick, and rises by 1 with each pick of either player up to "
                                        + factor + ", after which it starts again at 1");
            default -> blanks.fill("worth", "tile").fill("worthInWords", "its number");
        }
        int step = dice.between(2, 9);
        blanks.add("bonus")
                .fill("when", "after % " + step + " == 0")
                .fill("divisor", step)
                .fill("amount", dice.between(2, 20));

        blanks.mistake(
                        "Takes whatever scores most now",
                        "The pick that scores most now may leave the opponent the better end of the game.")
                .fill("greedy", true);
        blanks.mistake(
                        "Lets picks rule nothing out",
                        "A tile that an earlier pick has ruled out stays out, for both players.")
                .fill("rulesOut", false);
        blanks.mistake(
                        "Leaves out the points at the goal",
                        "The pick that ends the game at the goal scores differently from the others.")
                .fill("prize", 0);
        blanks.mistake("Leaves out the bonus", "The bonus goes by the running total, with the new tile in it.")
                .fill("bonus", false);
        blanks.slow("Plain search, which remembers nothing").fill("plain", true);
    }

    /** Which tiles a pick takes out of the game. Returns a word for the title. */
    private String rulingOut(Blanks blanks, Dice dice) {
        Blanks rule = blanks.add("rulesOut");
        switch (dice.between(1, 4)) {
            case 1 -> {
                int gap = dice.between(1, 7);
                rule.fill("when", "(picked - tile) * (picked - tile) == " + gap * gap)
                        .fill("words", "equals the picked number plus " + gap + " or minus " + gap);
                return "Neighbours";
            }
            case 2 -> {
                int divisor = dice.between(5, 13);
                rule.fill("when", "(picked + tile) % " + divisor + " == 0")
                        .fill("words", "adds up with the picked number to a multiple of " + divisor);
                return "Partners";
            }
            case 3 -> {
                int gap = dice.between(1, 7);
                rule.fill("when", "tile == picked + " + gap).fill("words", "equals the picked number plus " + gap);
                return "Shadows";
            }
            default -> {
                rule.fill("when", "tile % picked == 0")
                        .fill("words", "is a multiple of the picked number, or equal to it");
                return "Multiples";
            }
        }
    }

    /** What happens at the goal. Returns words for the title. */
    private String goal(Blanks blanks, Dice dice) {
        int amount = dice.between(3, 40);
        int kind = dice.between(1, 3);
        blanks.fill("capped", kind == 3).fill("prize", kind == 2 ? -amount : amount);
        blanks.fill("prizeInWords", kind == 2 ? "loses " + amount + " points" : "scores " + amount + " more points");
        return kind == 1 ? "in a Race" : kind == 2 ? "at the Brink" : "under a Ceiling";
    }
}
