class Family implements Inventor {
    public void invent(Blanks blanks, Dice dice) {
        int[] counts = dice.until(() -> dice.distinct(dice.between(3, 4), 1, 7), drawn -> drawn[0] <= 2);
        blanks.fill("counts", counts).fill("countsInWords", Blanks.listed("or", counts));
        String worth = List.of("sum", "sum", "largest", "scaled", "spread").get(dice.between(0, 4));
        blanks.fill(worth, true);
        blanks.fill(
                "title",
                Map.of("sum", "Handfuls", "largest", "High Cards", "scaled", "Last Cards", "spread", "Spreads")
                                .get(worth)
                        + " " + link(blanks, dice, counts));
        fee(blanks, dice, counts);
        int divisor = dice.between(2, 7);
        blanks.add("bonus")
                .fill("when", "remaining % " + divisor + " == 0")
                .fill("divisor", divisor)
                .fill("amount", dice.between(2, 25));

        blanks.mistake(
                        "Takes whatever scores most now",
                        "The turn that scores most now may leave the opponent better cards, or more choice.")
                .fill("greedy", true);
        blanks.mistake(
                        "Forgets the last move",
                        "What the opponent has just taken limits this turn, so it is part of the position.")
                .fill("link", false);
        blanks.mistake("Leaves out the fee", "The fee comes off the points of the player who moves.")
                .fill("fee", false);
        blanks.mistake("Leaves out the bonus", "The bonus goes by the number of cards that a turn leaves.")
                .fill("bonus", false);
        blanks.slow("Plain search, which remembers nothing").fill("plain", true);
    }

    /** What the opponent's last turn rules out. Returns words for the title. */
    private String link(Blanks blanks, Dice dice, int[] counts) {
        Blanks link = blanks.add("link");
        switch (dice.between(1, 4)) {
            case 1 -> {
                link.fill("barred", "count == last").fill("words", "must not take exactly `k`");
                return "without Echoes";
            }
            case 2 -> {
                int step = dice.between(1, 3);
                link.fill("barred", "count > last + " + step)
                        .fill("words", "must not take more than `k + " + step + "`");
                return "on a Slope";
            }
            case 3 -> {
                int total = dice.oneOf(counts) + dice.oneOf(counts);
                link.fill("barred", "count + last == " + total)
                        .fill("words", "must not take exactly `" + total + " - k`");
                return "with an Unlucky Pair";
            }
            default -> {
                link.fill("barred", "count % 2 == last % 2")
                        .fill("words", "must take an odd number if `k` is even, and an even number if `k` is odd");
                return "by Odds and Evens";
            }
        }
    }

    private void fee(Blanks blanks, Dice dice, int[] counts) {
        Blanks fee = blanks.add("fee").fill("amount", dice.between(2, 20));
        int count = dice.oneOf(counts);
        int most = dice.between(5, 40);
        switch (dice.between(1, 3)) {
            case 1 ->
                fee.fill("when", "count == " + count)
                        .fill("words", "takes exactly " + count + (count == 1 ? " card" : " cards"));
            case 2 ->
                fee.fill("when", "total > " + most)
                        .fill("words", "takes cards whose numbers add up to more than " + most);
            default ->
                fee.fill("when", "total % 2 == 0").fill("words", "takes cards whose numbers add up to an even number");
        }
    }
}
