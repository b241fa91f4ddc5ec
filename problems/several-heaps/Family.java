class Family implements Inventor {
    public void invent(Blanks blanks, Dice dice) {
        int[] takes = dice.distinct(3, 1, 11);
        blanks.fill("takes", takes).fill("takesInWords", Blanks.listed("or", takes));
        int cost = dice.between(0, 5);
        Blanks split = blanks.add("split")
                .fill("cost", cost)
                .fill("costs", cost > 0)
                .fill("costInWords", cost == 1 ? "1 stone" : cost + " stones");
        blanks.fill("title", halves(split, dice) + " and Trapdoors");
        int step = dice.between(5, 14);
        int first = dice.between(1, step - 1);
        blanks.add("ban")
                .fill("when", "size % " + step + " == " + first)
                .fill(
                        "forbidden",
                        first + ", " + (first + step) + ", " + (first + 2 * step) + " and so on, in steps of " + step);

        blanks.mistake(
                        "Never splits a heap",
                        "A split is a move like any other, and the two heaps count as the exclusive or of their Grundy numbers.")
                .fill("split", false);
        blanks.mistake(
                        "Allows the forbidden sizes",
                        "A turn that would leave a heap of a forbidden size is no move at all, whether it takes or splits.")
                .fill("ban", false);
        blanks.mistake(
                        "Counts the heaps that are won alone",
                        "Two heaps that are each won alone do not always cancel out. They do only if their Grundy numbers are equal.")
                .fill("coarse", true);
        blanks.mistake(
                        "Plays it as Nim",
                        "The exclusive or of the sizes decides Nim, where a heap's Grundy number is its size. Here it is not.")
                .fill("nim", true);
    }

    /** How the two heaps of a split must compare, of which "small" is not the larger. Returns a word for the title. */
    private String halves(Blanks split, Dice dice) {
        int number = dice.between(2, 5);
        switch (dice.between(1, 6)) {
            case 1 -> {
                split.fill("when", "small < large").fill("words", "The two must differ in size.");
                return "Uneven Cuts";
            }
            case 2 -> {
                split.fill("when", "large - small <= " + (number - 1))
                        .fill("words", "Their sizes must differ by at most " + (number - 1) + ", and may be equal.");
                return "Fair Cuts";
            }
            case 3 -> {
                split.fill("when", "large - small >= " + number)
                        .fill("words", "Their sizes must differ by at least " + number + ".");
                return "Lopsided Cuts";
            }
            case 4 -> {
                split.fill("when", "small >= " + number)
                        .fill("words", "Each of the two must have at least " + number + " stones.");
                return "Deep Cuts";
            }
            case 5 -> {
                split.fill("when", "small <= " + number)
                        .fill("words", "At least one of the two must have " + number + " stones or fewer.");
                return "Chips";
            }
            default -> {
                split.fill("when", "(small % " + number + ") * (large % " + number + ") == 0")
                        .fill("words", "The size of at least one of the two must be a multiple of " + number + ".");
                return "Measured Cuts";
            }
        }
    }
}
