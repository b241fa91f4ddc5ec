class Family implements Inventor {
    public void invent(Blanks blanks, Dice dice) {
        int[] mixed = dice.shuffled(dice.distinct(4, 1, 20));
        int[] takes = IntStream.of(mixed).limit(3).sorted().toArray();
        blanks.fill("takes", takes).fill("takesInWords", Blanks.listed("or", takes));
        blanks.fill("title", "Endless " + twist(blanks, dice, mixed[3]));
        boolean stuckWins = dice.oneIn(2);
        blanks.fill("stuckWins", stuckWins);

        blanks.mistake(
                        "Uses the list of moves alone",
                        "The list of " + Blanks.listed("and", takes)
                                + " is not the whole game. The other rule changes both the pattern and its length.")
                .fill("extra", false)
                .fill("ban", false);
        blanks.mistake(
                        "Mistakes who wins at the end",
                        "Whoever has no move " + (stuckWins ? "wins" : "loses")
                                + " this game, and every other position follows from that.")
                .fill("stuckWins", !stuckWins);
        blanks.slow("Counts all the way up to n").fill("plain", true);
    }

    /** A rule that goes by the remainder of the heap's size. Returns a word for the title. */
    private String twist(Blanks blanks, Dice dice, int spare) {
        switch (dice.between(1, 5)) {
            case 1, 2 -> {
                int step = dice.between(5, 23);
                int first = dice.between(1, step - 1);
                blanks.fill("divisor", step)
                        .add("ban")
                        .fill("when", "left % " + step + " == " + first)
                        .fill(
                                "forbidden",
                                first + ", " + (first + step) + ", " + (first + 2 * step) + " and so on, in steps of "
                                        + step);
                return "Trapdoors";
            }
            case 3, 4 -> {
                int divisor = dice.between(3, 13);
                int remainder = dice.between(0, divisor - 1);
                blanks.fill("divisor", divisor)
                        .add("extra")
                        .fill("when", "stones % " + divisor + " == " + remainder)
                        .fill("amount", spare)
                        .fill(
                                "words",
                                "If the number of stones before the turn leaves the remainder " + remainder
                                        + " when divided by " + divisor + ", the player may instead take exactly "
                                        + spare + ".");
                return "Windfalls";
            }
            default -> {
                int divisor = dice.between(5, 19);
                blanks.fill("divisor", divisor)
                        .add("extra")
                        .fill("when", "stones % " + divisor + " > 0")
                        .fill("amount", "stones % " + divisor)
                        .fill(
                                "words",
                                "If the number of stones before the turn is not a multiple of " + divisor
                                        + ", the player may instead take exactly as many stones as the remainder when that number is divided by "
                                        + divisor + ".");
                return "Remainders";
            }
        }
    }
}
