class Family implements Inventor {
    public void invent(Blanks blanks, Dice dice) {
        int[] sizes = dice.distinct(5, 1, 16);
        int[] mixed = dice.shuffled(sizes);
        int[] takes = IntStream.of(mixed).limit(3).sorted().toArray();
        blanks.fill("takes", takes).fill("takesInWords", Blanks.listed("or", takes));
        blanks.fill("title", extras(blanks, dice, mixed[3], mixed[4]) + " and " + bans(blanks, dice));
        boolean stuckWins = dice.oneIn(2);
        blanks.fill("stuckWins", stuckWins);

        blanks.mistake(
                        "Leaves out the further moves",
                        "The list of " + Blanks.listed("and", takes)
                                + " is not every move. One further move can turn a lost heap into a won one.")
                .fill("extras", false);
        blanks.mistake(
                        "Allows the forbidden totals",
                        "A turn that would leave a forbidden total is no move at all, however good it looks.")
                .fill("bans", false);
        blanks.mistake(
                        "Mistakes who wins at the end",
                        "Whoever has no move " + (stuckWins ? "wins" : "loses")
                                + " this game, and every other position follows from that.")
                .fill("stuckWins", !stuckWins);
        blanks.slow("Plain search, which remembers nothing").fill("plain", true);
    }

    /** The moves beside the list. Returns a word for the title. */
    private String extras(Blanks blanks, Dice dice, int one, int other) {
        switch (dice.between(1, 5)) {
            case 1, 2 -> {
                blanks.fill("partisan", true);
                extra(blanks, "mover == 0", "" + one, "Alice, but not Bob, may instead take exactly " + one + ".");
                extra(blanks, "mover == 1", "" + other, "Bob, but not Alice, may instead take exactly " + other + ".");
                return "Private Moves";
            }
            case 3 -> {
                int divisor = dice.between(3, 9);
                extra(
                        blanks,
                        "stones % " + divisor + " == 0",
                        "" + one,
                        "If the number of stones before the turn is a multiple of " + divisor
                                + ", the player may instead take exactly " + one + ".");
                return "Multiples";
            }
            case 4 -> {
                int divisor = dice.between(5, 17);
                extra(
                        blanks,
                        "stones % " + divisor + " > 0",
                        "stones % " + divisor,
                        "If the number of stones before the turn is not a multiple of " + divisor
                                + ", the player may instead take exactly the remainder of that number divided by "
                                + divisor + ".");
                return "Remainders";
            }
            default -> {
                extra(
                        blanks,
                        "stones % 2 == 0",
                        "" + one,
                        "If the number of stones before the turn is even, the player may instead take exactly " + one
                                + ".");
                extra(
                        blanks,
                        "stones % 2 == 1",
                        "" + other,
                        "If the number of stones before the turn is odd, the player may instead take exactly " + other
                                + ".");
                return "Odds, Evens";
            }
        }
    }

    private void extra(Blanks blanks, String when, String amount, String words) {
        blanks.add("extras").fill("when", when).fill("amount", amount).fill("words", words);
    }

    private String bans(Blanks blanks, Dice dice) {
        if (dice.oneIn(3)) {
            int[] totals = dice.distinct(3, 2, 40);
            IntStream.of(totals).forEach(total -> blanks.add("bans").fill("when", "left == " + total));
            blanks.fill("forbidden", Blanks.listed("and", totals));
            return "Three Traps";
        }
        int step = dice.between(7, 25);
        int first = dice.between(1, step - 1);
        blanks.add("bans").fill("when", "left % " + step + " == " + first);
        blanks.fill(
                "forbidden",
                first + ", " + (first + step) + ", " + (first + 2 * step) + " and so on, in steps of " + step);
        return "Trapdoors";
    }
}
