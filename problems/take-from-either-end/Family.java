class Family implements Inventor {
    private static final int[][] COUNTS = {{1}, {1, 2}, {1, 3}, {1, 2, 3}};

    public void invent(Blanks blanks, Dice dice) {
        int left = dice.between(0, 3);
        int right = dice.between(left == 0 ? 1 : 0, 3);
        blanks.fill("leftCounts", COUNTS[left]).fill("leftInWords", cards(COUNTS[left]));
        blanks.fill("rightCounts", COUNTS[right]).fill("rightInWords", cards(COUNTS[right]));
        int stop = dice.oneOf(0, 0, 1, 2, 3);
        blanks.fill("stop", stop)
                .fill("stopsEarly", stop > 0)
                .fill("stopInWords", stop == 1 ? "1 card is" : stop + " cards are");
        String worth = List.of("sum", "sum", "largest", "smallest", "rest").get(dice.between(0, 4));
        blanks.fill(worth, true);
        blanks.fill(
                "title",
                Map.of("sum", "Handfuls", "largest", "High Cards", "smallest", "Low Cards", "rest", "Leftovers")
                                .get(worth)
                        + " and " + fee(blanks, dice));
        boost(blanks, dice);
        int divisor = dice.between(2, 6);
        blanks.add("bonus")
                .fill("when", "remaining % " + divisor + " == 0")
                .fill("divisor", divisor)
                .fill("amount", dice.between(2, 25));

        blanks.mistake(
                        "Takes whatever scores most now",
                        "The turn that scores most now may uncover a better one for the opponent.")
                .fill("greedy", true);
        blanks.mistake(
                        "Leaves out the multiplier",
                        "The multiplier applies to some turns only, so it changes which turn is best.")
                .fill("boost", false);
        blanks.mistake(
                        "Leaves out the fee",
                        "The fee comes off the points of the player who moves, after the multiplier.")
                .fill("fee", false);
        blanks.mistake(
                        "Leaves out the bonus",
                        "The bonus goes by the number of cards that a turn leaves, and is not multiplied.")
                .fill("bonus", false);
        if (stop > 0) {
            blanks.mistake(
                            "Plays on to the last card",
                            "The game stops at " + stop
                                    + " or fewer cards, so the last turn may fall to the other player.")
                    .fill("stop", 0);
        }
        blanks.slow("Plain search, which remembers nothing").fill("plain", true);
    }

    private String cards(int[] counts) {
        return Blanks.listed("or", counts) + (counts.length == 1 ? " card" : " cards");
    }

    private void boost(Blanks blanks, Dice dice) {
        Blanks boost = blanks.add("boost").fill("factor", dice.between(2, 4));
        switch (dice.between(1, 4)) {
            case 1 -> boost.fill("when", "side == 0").fill("words", "takes from the left end");
            case 2 -> boost.fill("when", "side == 1").fill("words", "takes from the right end");
            case 3 -> boost.fill("when", "count == 1").fill("words", "takes exactly one card");
            default ->
                boost.fill("when", "(remaining + count) % 2 == 1")
                        .fill("words", "starts with an odd number of cards in the row");
        }
    }

    /** Returns words for the title. */
    private String fee(Blanks blanks, Dice dice) {
        Blanks fee = blanks.add("fee").fill("amount", dice.between(2, 20));
        switch (dice.between(1, 4)) {
            case 1 -> {
                fee.fill("when", "count > 1").fill("words", "takes more than one card");
                return "a Fee for Haste";
            }
            case 2 -> {
                int side = dice.between(0, 1);
                fee.fill("when", "side == " + side)
                        .fill("words", "takes from the " + (side == 0 ? "left" : "right") + " end");
                return "a Toll Gate";
            }
            default -> {
                int most = dice.between(5, 25);
                fee.fill("when", "total > " + most)
                        .fill("words", "takes cards whose numbers add up to more than " + most);
                return "a Wealth Tax";
            }
        }
    }
}
