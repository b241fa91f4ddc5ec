class Family implements Inventor {
    /** A cost as code, and in words. */
    private record Cost(String code, String words, String title) {}

    public void invent(Blanks blanks, Dice dice) {
        int[] kinds = dice.shuffled(new int[] {1, 2, 3, 4, 5});
        Cost tooHigh = cost(dice, kinds[0], true);
        Cost tooLow = cost(dice, kinds[1], false);
        Cost right = dice.oneIn(2) ? new Cost("0", "nothing", "") : cost(dice, dice.oneOf(1, 2), true);
        blanks.fill("tooHigh", tooHigh.code()).fill("tooHighInWords", tooHigh.words());
        blanks.fill("tooLow", tooLow.code()).fill("tooLowInWords", tooLow.words());
        blanks.fill("right", right.code()).fill("rightInWords", right.words());
        blanks.fill("title", tooHigh.title() + " Above, " + tooLow.title() + " Below");
        int divisor = dice.between(3, 9);
        blanks.add("ban").fill("when", "guess % " + divisor + " == 0").fill("divisor", divisor);

        blanks.mistake(
                        "Always guesses the middle",
                        "Halving the range needs the fewest guesses, but they do not all cost the same.")
                .fill("greedy", true);
        blanks.mistake(
                        "Charges both wrong guesses alike",
                        "A guess that is too low has a price of its own, so the two sides are not alike.")
                .fill("tooLow", tooHigh.code());
        blanks.mistake(
                        "Guesses the forbidden numbers",
                        "A multiple of " + divisor + " may be guessed only once it is the one number left.")
                .fill("ban", false);
        if (!right.code().equals("0")) {
            blanks.mistake(
                            "Makes the right guess free",
                            "The right guess costs money too, even when one number is left.")
                    .fill("right", "0");
        }
        blanks.slow("Plain search, which remembers nothing").fill("plain", true);
    }

    private Cost cost(Dice dice, int kind, boolean isTooHigh) {
        int base = dice.between(1, 20);
        int factor = dice.between(2, 5);
        int divisor = dice.between(5, 16);
        String side = isTooHigh ? "above" : "below";
        return switch (kind) {
            case 1 -> new Cost("guess + " + base, "`x + " + base + "`", "Face Value");
            case 2 ->
                new Cost(
                        base + " + guess % " + divisor,
                        base + " plus the remainder of `x` divided by " + divisor,
                        "Remainders");
            case 3 -> new Cost(factor + " * guess + " + base, "`" + factor + " * x + " + base + "`", "High Stakes");
            case 4 ->
                new Cost(
                        base + " + " + factor + " * (high - low + 1)",
                        base + ", plus " + factor
                                + " for each number that was still possible before this guess, `x` included",
                        "Doubt");
            default ->
                new Cost(
                        base + " + " + factor + (isTooHigh ? " * (high - guess)" : " * (guess - low)"),
                        base + ", plus " + factor + " for each number strictly " + side
                                + " `x` that was still possible before this guess",
                        "Waste");
        };
    }
}
